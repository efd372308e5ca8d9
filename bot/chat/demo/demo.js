// Added to simcord's page: a bar of people and places, links between the places, and scrolling to
// the reply to a press.

const $ = (id) => document.getElementById(id);
const timeline = $("channel-timeline");

const people = element("div", "demo-people");
const channels = element("div", "demo-channels");
const bar = element("nav", "demo-bar");
const trouble = element("p", "demo-trouble");
const menu = Object.assign(element("div", "demo-menu"), { popover: "auto" });
const posts = element("div", "demo-posts");
bar.append(people, channels, menu);
$("preview-shell").prepend(bar, trouble);
timeline.prepend($("history-older"), posts);
document.title = "Anachrony demo";

function element(tag, className, text = "") {
  return Object.assign(document.createElement(tag), { className, textContent: text });
}

// The bar

const unreadIn = (places) => places.reduce((sum, place) => sum + place.unread, 0);

function tab(className, label, isHere, unread) {
  const button = element("button", className);
  button.append(element("span", "demo-name", label));
  if (unread) button.append(element("span", "demo-unread", unread));
  button.setAttribute("aria-label", unread ? `${label}, ${unread} new` : label);
  button.setAttribute("aria-current", isHere);
  return button;
}

function leadingTo(place, button) {
  button.addEventListener("click", () => goTo(place));
  return button;
}

// A line of the menu, or of a forum's list of posts.
function row(place) {
  const button = tab(`demo-row demo-${place.kind}`, place.label, place.here, place.unread);
  const notes = [...place.tags, ...(place.closed ? ["closed"] : [])];
  if (place.kind === "forum") notes.push("forum");
  button.firstChild.append(...notes.map((note) => element("span", "demo-tag", note)));
  button.classList.toggle("demo-new", place.new);
  return leadingTo(place, button);
}

function goTo(place) {
  menu.hidePopover();
  const picker = $("viewer-picker");
  picker.replaceChildren(new Option("", place.key));
  picker.dispatchEvent(new Event("change"));
}

let own = [];
// The channel last looked at in the server, which stays one press away from the DMs.
let lastChannel = null;

function drawBar(places) {
  const here = places.find((place) => place.here);
  const placesOf = (person) => places.filter((place) => place.person === person);
  own = placesOf(here.person);
  people.replaceChildren(
    ...[...new Set(places.map((place) => place.person))].map((person) => {
      const theirs = placesOf(person);
      const isHere = person === here.person;
      const button = tab("demo-tab", person, isHere, isHere ? 0 : unreadIn(theirs));
      return leadingTo(theirs[own.indexOf(here)], button);
    }),
  );

  const dms = own.find((place) => place.kind === "dm");
  const shared = own.filter((place) => place !== dms);
  if (here !== dms) lastChannel = here.channel;
  const last = shared.find((place) => place.channel === lastChannel) ?? shared[0];
  const [lastTab, dmTab] = [last, dms].map((place) =>
    tab("demo-tab", place.label, place.here, place.unread),
  );
  const opener = tab("demo-tab", "Places", false, unreadIn(shared) - last.unread);
  opener.firstChild.textContent = "☰";
  opener.popoverTargetElement = menu;
  if (last.here) lastTab.popoverTargetElement = menu;
  else leadingTo(last, lastTab);
  channels.replaceChildren(opener, lastTab, leadingTo(dms, dmTab));
  menu.replaceChildren(...shared.map(row));

  $("preview-shell").dataset.place = here.kind;
  const inside = here.kind === "forum" ? own.filter((place) => place.parent === here.channel) : [];
  posts.replaceChildren(...inside.map(row));
}

let drawnFor = null;
let drawn = "";

async function updateBar({ contextId, publishedRevision }) {
  if (drawnFor === publishedRevision) return;
  drawnFor = publishedRevision;
  const headers = { "X-Simcord-Capability": location.hash.slice(1), "X-Simcord-Context": contextId };
  bar.setAttribute("aria-busy", true);
  const response = await fetch("/places", { headers }).catch(() => null);
  const places = response?.ok ? await response.text() : drawn;
  if (drawnFor !== publishedRevision) return;
  // A tab that is replaced under a finger would lose its press.
  if (places !== drawn) drawBar(JSON.parse(places));
  drawn = places;
  bar.setAttribute("aria-busy", false);
}

// Links to channels, which the real Discord has never heard of

// The address is replaced, so that not even "Open in new tab" leaves the demo.
new MutationObserver(() => {
  for (const link of timeline.querySelectorAll('a[href^="https://discord.com/channels/"]')) {
    link.dataset.channel = link.pathname.split("/")[3] ?? "";
    link.href = location.href;
  }
}).observe(timeline, { childList: true, subtree: true });

timeline.addEventListener("click", (event) => {
  const link = event.target.closest("a[data-channel]");
  if (!link) return;
  event.preventDefault();
  const place = own.find(({ channel }) => channel === link.dataset.channel);
  if (place) goTo(place);
});

// Scrolling

let handled = null;
// What is held in view while its pictures load: a message's id, or END.
let followed = null;
const END = "end";
// The buttons in the row last pressed, and how high on the screen each was.
let pressedRow = [];
const topOf = (node) => node.getBoundingClientRect().top;

function noteRow({ target }) {
  const buttons = target.closest(".component-row")?.querySelectorAll(".component-button") ?? [];
  pressedRow = [...buttons].map((button) => [button.dataset.controlKey, topOf(button)]);
}
timeline.addEventListener("click", noteRow, { capture: true });

function replyTo(action) {
  const reply = action?.outcomes.findLast((outcome) => outcome.messageId) ?? action?.target;
  return reply?.messageId;
}

// A message that fits is shown from its top. A taller one shows its end, where the options are,
// unless the pressed row is still on it: tabs stay under the finger, next to their picture.
function bringIntoView() {
  if (!followed) return;
  const message = timeline.querySelector(`[data-message-id="${followed}"]`);
  if (!message) {
    timeline.scrollTop = timeline.scrollHeight;
    return;
  }
  const [box, view] = [message.getBoundingClientRect(), timeline.getBoundingClientRect()];
  for (const [key, top] of box.height > view.height ? pressedRow : []) {
    const button = message.querySelector(`[data-control-key="${key}"]`);
    if (button) {
      timeline.scrollTop += topOf(button) - top;
      return;
    }
  }
  timeline.scrollTop += Math.max(box.top - view.top - 8, box.bottom - view.bottom + 8);
}

let hasArrived = false;

function onRender() {
  const page = window.simcordPreview;
  if (!page?.authorized) {
    hasArrived = false;
    return;
  }
  const action = page.lastAction;
  if (!hasArrived) {
    hasArrived = true;
    followed = END;
  } else if (action?.requestId !== handled && replyTo(action) && !page.awaitingRevision) {
    handled = action.requestId;
    followed = replyTo(action);
    timeline.dataset.reply = followed;
  }
  bringIntoView();
  updateBar(page);
}

new MutationObserver(onRender).observe($("preview-app"), { attributeFilter: ["aria-busy"] });
const sizes = new ResizeObserver(bringIntoView);
sizes.observe(timeline);
sizes.observe($("channel-message-list"));
// Whoever scrolls or presses has seen it.
for (const gesture of ["wheel", "pointerdown", "keydown"]) {
  $("channel-layout").addEventListener(gesture, () => (followed = null), { capture: true });
}

// simcord's status line, when it has bad news

new MutationObserver(() => {
  const status = $("action-status").textContent;
  const isBad = /uncertain|interrupted|Reload|ended|closed/.test(status);
  trouble.textContent = isBad ? status : "";
}).observe($("action-status"), { childList: true });
