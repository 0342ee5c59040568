// Constants that the build fills in.

declare const WORKER_FILE: string;
declare const EXAMPLE_GAME: string;
declare const APP_FILES: string[];
declare const APP_VERSION: string;
