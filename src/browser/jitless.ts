import * as z from "zod";

// Zod compiles its schemas with `new Function` as they are declared, which the content security policy forbids.
z.config({ jitless: true });
