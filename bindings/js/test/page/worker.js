import { verify } from "ludo-replay/core";

onmessage = ({ data }) => postMessage(verify(data)[0].verdict);
