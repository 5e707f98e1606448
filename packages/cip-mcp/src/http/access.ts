import { createHash, timingSafeEqual } from "node:crypto";
import { BlockList, isIPv6 } from "node:net";
import { CipError } from "@cip/core";
import type { AuthInfo } from "@modelcontextprotocol/server";

/** Whether only this machine can reach an address. Any name but `localhost` may lead elsewhere. */
export function isLoopback(host: string): boolean {
  const loopback = new BlockList();
  loopback.addSubnet("127.0.0.0", 8);
  loopback.addAddress("::1", "ipv6");
  return host.toLowerCase() === "localhost" || loopback.check(host, isIPv6(host) ? "ipv6" : "ipv4");
}

const digest = (token: string): Buffer => createHash("sha256").update(token).digest();

/** Finds the client that an Authorization header stands for. Each token is one client, on every replica. */
export function bearerTokens(tokens: readonly string[]): (header: string | undefined) => AuthInfo | undefined {
  if (!tokens.every((token) => typeof token === "string" && /^[!-~]+$/.test(token))) {
    throw new CipError("invalid_token", "A bearer token must be printable ASCII with no spaces, and not empty.");
  }
  const known = tokens.map(digest);
  return (header) => {
    const token = /^Bearer +(\S+)$/i.exec(header ?? "")?.[1];
    if (token === undefined) return undefined;
    // Digests are of one length, and all are compared, so the time taken says nothing of any token.
    const offered = digest(token);
    const matches = known.filter((candidate) => timingSafeEqual(candidate, offered));
    return matches.length > 0 ? { token, clientId: offered.toString("base64url"), scopes: [] } : undefined;
  };
}

/** The name in a host or origin as people write it: `Example.com:8080`, `https://example.com/`, `::1`. */
export function hostnameOf(entry: string): string {
  const url = entry.includes("://") ? entry : `http://${isIPv6(entry) ? `[${entry}]` : entry}`;
  const hostname = URL.canParse(url) ? new URL(url).hostname : "";
  if (hostname !== "" && !hostname.includes("*")) return hostname;
  throw new CipError("invalid_host", `"${entry}" is no host name. Give each name in full, such as mcp.example.com.`);
}
