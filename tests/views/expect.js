import { expect as usual } from "@playwright/test";

/** The screenshots are taken outside the test runner, where its configured timeout doesn't hold. */
export const expect = usual.configure({ timeout: 20_000 });
