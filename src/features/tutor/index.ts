// All of this is loaded on first use, with the texts and the code that it shows.
export { secondPageMessage } from './second-page.js';
export { hintMessage, workedSolutionMessage } from './task-help.js';
export { wholeProgramMessage } from './whole-program.js';
