// Stands for undici in the action's bundle, and loads it when it is first used. @actions/core imports it whether or not
// a request is made, and it is as large as all the rest that a run loads.
module.exports = new Proxy({}, { get: (_, name) => require('../undici/index.js')[name] });
