// Node 18 lacks this one.
import { webcrypto } from "node:crypto";

globalThis.crypto ??= webcrypto;
