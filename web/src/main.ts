import { mount } from "svelte";
import App from "./App.svelte";

// Imported this way, these rules follow every screen's in the one stylesheet, and so win ties.
import("./shared/styles/all.css");

mount(App, { target: document.body });
