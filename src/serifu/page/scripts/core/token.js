// The token of `serifu view`. Storage is kept by port, so programs on other ports can't read it as they could a cookie.
import { isLive } from "./setup.js";
import { forBrowser } from "./storage.js";

/** The one in the address, which leaves it at once, since people share addresses. */
let offered = new URLSearchParams(location.search).get("token");
if (isLive && location.search) history.replaceState(history.state, "", `/${location.hash}`);

/** Only a token that works is kept, so that an old link locks no open tab out. @param {string} path @param {RequestInit} request */
export async function fetchWithToken(path, request) {
  /** @param {string | null} token */
  const send = (token) => {
    const headers = { ...request.headers, Authorization: `Bearer ${encodeURIComponent(token ?? "")}` };
    return fetch(path, { ...request, headers });
  };
  const untried = offered;
  if (untried) {
    const response = await send(untried);
    offered = null;
    if (response.status !== 401) {
      forBrowser.set("token", untried);
      return response;
    }
  }
  return send(forBrowser.get("token"));
}
