// Some browsers give a local file no storage, and the page must work without it.

/** @param {"localStorage" | "sessionStorage"} kind */
function store(kind) {
  /** @type {Map<string, string>} */
  const unsaved = new Map();
  return {
    /** @param {string} key */
    get(key) {
      try {
        return unsaved.get(key) ?? window[kind].getItem(`serifu.${key}`);
      } catch {
        return null;
      }
    },
    /** @param {string} key @param {string} value */
    set(key, value) {
      try {
        window[kind].setItem(`serifu.${key}`, value);
      } catch {
        unsaved.set(key, value);
      }
    },
    /** @param {string} key */
    drop(key) {
      unsaved.delete(key);
      if (this.get(key) !== null) window[kind].removeItem(`serifu.${key}`);
    },
  };
}

export const forBrowser = store("localStorage");
export const forTab = store("sessionStorage");

const NAME_COOKIE = "serifu_reviewer=";
const YEAR_IN_SECONDS = 365 * 24 * 60 * 60;

// The server takes a new port at each start. Storage is kept by port, and a cookie is not.
export function rememberedName() {
  const cookie = document.cookie.split("; ").find((each) => each.startsWith(NAME_COOKIE));
  return new URLSearchParams(cookie).get("serifu_reviewer") || null;
}

/** @param {string} name */
export function rememberName(name) {
  const pair = new URLSearchParams({ serifu_reviewer: name });
  // biome-ignore lint/suspicious/noDocumentCookie: the Cookie Store API is too new for the browsers of many offices.
  document.cookie = `${pair}; max-age=${YEAR_IN_SECONDS}; samesite=strict`;
}
