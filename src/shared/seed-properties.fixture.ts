import fc from 'fast-check'

fc.configureGlobal({ seed: Number(process.env.AFTERGLOW_SEED ?? 1492) })
