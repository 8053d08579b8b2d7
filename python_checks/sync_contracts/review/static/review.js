// Progressive enhancement: keyboard shortcuts, per-tab query strings and build status polling.
const POLL_INTERVAL_MS = 1500;
let isNavigating = false;

addEventListener("pageshow", () => { isNavigating = false; });

// Block a second submit during navigation, which would post the same pair again.
addEventListener("submit", (event) => {
  if (event.target.method !== "post") return;
  if (isNavigating) event.preventDefault();
  isNavigating = true;
});

addEventListener("keydown", (event) => {
  if (event.ctrlKey || event.metaKey || event.altKey || isNavigating) return;
  if (event.target.matches("input")) {
    if (event.key === "Escape") event.target.blur();
    return;
  }
  const keyName = event.key.length === 1 ? event.key.toLowerCase() : event.key;
  const control = document.querySelector(`[data-key~="${CSS.escape(keyName)}"]`);
  if (!control) return;
  event.preventDefault();
  if (control.matches("input")) {
    control.focus();
    control.select();
  } else if (!(event.repeat && control.matches("button"))) {
    // Key auto-repeat follows links but never clicks a button, so it cannot submit a decision.
    control.click();
  }
});

function syncTabQueryStrings() {
  const queryParameters = new URLSearchParams(location.search);
  queryParameters.delete("undone");
  for (const tab of document.querySelectorAll("[data-tab]")) {
    if (tab.pathname === location.pathname) sessionStorage.setItem(tab.pathname, queryParameters);
    else tab.search = sessionStorage.getItem(tab.pathname) ?? "";
  }
}

function startStatusPolling() {
  const statusElement = document.getElementById("status");
  const getBuiltAt = () => statusElement.querySelector("[data-built-at]")?.dataset.builtAt;
  const initialBuiltAt = getBuiltAt();
  let lastHtml;

  async function pollStatus() {
    if (document.hidden || isNavigating) return;
    const response = await fetch(statusElement.dataset.url).catch(() => null);
    const html = response?.ok
      ? await response.text()
      : '<p class="notice fail" role="alert">The review server is not responding. Your decisions are saved. Restart sync-contracts review to continue.</p>';
    if (html === lastHtml || isNavigating) return;
    statusElement.innerHTML = lastHtml = html;
    if (!response?.ok || getBuiltAt() === initialBuiltAt) return;
    // Do not reload while a pair, a bulk sample or a focused input is displayed. Offer a link instead.
    if (document.querySelector("#pair, #bulk, input:focus")) {
      statusElement.querySelector(".caption").insertAdjacentHTML("beforeend", ' · <a href="">Show the new build</a>');
    } else {
      location.reload();
    }
  }

  const schedulePoll = () => setTimeout(() => pollStatus().finally(schedulePoll), POLL_INTERVAL_MS);
  schedulePoll();
}

addEventListener("DOMContentLoaded", () => {
  syncTabQueryStrings();
  startStatusPolling();
});
