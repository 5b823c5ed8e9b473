/** The teacher's pages. They are drawn by the store; this adds blocks, live updates and gentler forms. */

import "../../viewer/teacher.css";
import { keepFormsInPlace } from "../../viewer/forms";
import { keepLive } from "../../viewer/live";
import { drawWhenSeen } from "../../viewer/watching";

keepFormsInPlace();
keepLive();
document.querySelector("[data-print]")?.addEventListener("click", () => print());

drawWhenSeen(new URL("../", import.meta.url));
