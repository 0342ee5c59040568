// Shares a game, a position or a rule set as a link, or saves it as a file.

import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";

import { messageOf } from "../ui/attempt.js";
import { Dialog } from "../ui/dialog.js";
import { IconButton } from "../ui/icon.js";
import { Problem } from "../ui/notice.js";
import { run } from "../work/client.js";
import type { Judging } from "../work/jobs.js";
import { download } from "./download.js";
import { type LinkKind, makeLink } from "./link.js";

/** Many chat apps and mail programs cut a longer link. */
const LONGEST_SAFE_LINK = 4000;

interface Props {
  kind: LinkKind;
  /** What the link holds. */
  content: string;
  /** The same as a record, if it can be one. */
  ldn?: () => string;
  /** How the report page is to judge it. */
  judging?: Judging;
}

const FILES = [
  ["html", "Report page", "Opens in any browser, with the verdict and the replay."],
  ["ldn", "Record (LDN)", "Plain text, which this app opens again."],
  ["json", "Data (JSON)", "For other programs."],
] as const;

export function ShareButton(props: Props): JSX.Element {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <IconButton icon="share" label="Share or save" onClick={() => setOpen(true)} />
      {isOpen && <ShareDialog {...props} onClose={() => setOpen(false)} />}
    </>
  );
}

function ShareDialog({ kind, content, ldn, judging, onClose }: Props & { onClose: () => void }): JSX.Element {
  const [link, setLink] = useState("");
  const [news, setNews] = useState("");
  const [problem, setProblem] = useState<string>();
  const complain = (error: unknown): void => setProblem(messageOf(error));
  useEffect(() => void makeLink(kind, content).then(setLink, complain), [kind, content]);
  const copy = async (): Promise<void> => {
    try {
      await navigator.clipboard.writeText(link);
      setNews("The link is copied.");
    } catch {
      setNews("This browser would not copy it. Select the link and copy it yourself.");
    }
  };
  const save = (format: (typeof FILES)[number][0], record: string): void => {
    run("file", [record, format, judging ?? {}]).then((file) => download(`ludo-${kind}.${format}`, file), complain);
  };
  return (
    <Dialog title="Share or save" onClose={onClose}>
      <label class="field">
        <span>Link</span>
        <input type="text" readOnly value={link} onFocus={(event) => event.currentTarget.select()} />
      </label>
      <p class="hint">
        The link itself holds the {kind}, so nothing is uploaded.
        {judging?.rules && " It holds the record's own rules, and not those you are trying."}
        {link.length > LONGEST_SAFE_LINK && " It is long, and some apps may cut it. A file is safer."}
        {["127.0.0.1", "localhost"].includes(location.hostname) && " Its address is this computer's, so send a file to anyone else."}
      </p>
      <div class="row">
        <button class="primary" disabled={!link} onClick={() => void copy()}>
          Copy the link
        </button>
        {"share" in navigator && (
          <button disabled={!link} onClick={() => void navigator.share({ url: link }).catch(() => setNews("The link was not sent."))}>
            Send…
          </button>
        )}
      </div>
      <p role="status">{news}</p>
      {ldn && <h3>Save as a file</h3>}
      {ldn &&
        FILES.map(([format, title, about]) => (
          <button key={format} class="option" onClick={() => save(format, ldn())}>
            <span class="summary">
              <strong>{title}</strong>
              <span>{about}</span>
            </span>
          </button>
        ))}
      <Problem text={problem} />
    </Dialog>
  );
}
