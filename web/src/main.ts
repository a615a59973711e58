import { mount } from "svelte";
import App from "./App.svelte";
import "./shared/styles/themes.css";
import "./shared/styles/base.css";
import "./shared/styles/controls.css";

mount(App, { target: document.body });
