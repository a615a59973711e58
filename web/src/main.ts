import { mount } from "svelte";
import App from "./App.svelte";
// Loaded now, so that it knows of the key that opens the first screen.
import "./shared/keyboard";
import { language, loadLanguage } from "./shared/messages";
import { wantedLanguage } from "./shared/messages/language";

// Imported this way, these rules follow every screen's in the one stylesheet, and so win ties.
import("./shared/styles/all.css");

// Better English than a blank page, if another language's words do not arrive.
loadLanguage(wantedLanguage())
  .catch(() => {})
  .then(() => {
    document.documentElement.lang = language;
    mount(App, { target: document.body });
  });
