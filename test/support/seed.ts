import fc from "fast-check";

// One fixed seed keeps property tests repeatable. Set SEED to explore other cases.
fc.configureGlobal({ seed: Number(process.env.SEED ?? 8) });
