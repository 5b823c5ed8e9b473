/** The thread of the Python that judges blocks. */

import { answerOn } from "./answering";
import { boot } from "./boot";

void answerOn(self, boot());
