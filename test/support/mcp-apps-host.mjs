// A page's script that hosts an MCP Apps view with the extension's own bridge, in a sandbox that lets it load nothing.
import { AppBridge, PostMessageTransport } from "@modelcontextprotocol/ext-apps/app-bridge";

const POLICY = `<meta http-equiv="Content-Security-Policy" content="default-src 'none'; script-src 'unsafe-inline'; style-src 'unsafe-inline'">`;

globalThis.openView = async (html, theme) => {
  const frame = Object.assign(document.createElement("iframe"), { title: "Answer", sandbox: "allow-scripts" });
  frame.style = "width:100%;height:0;border:0";
  document.documentElement.style.colorScheme = theme;
  document.body.append(frame);

  const bridge = new AppBridge(null, { name: "host", version: "1" }, { openLinks: {} }, { hostContext: { theme } });
  bridge.onsizechange = ({ height }) => {
    frame.style.height = `${height}px`;
  };
  bridge.onopenlink = async ({ url }) => {
    globalThis.opened = url;
    return {};
  };
  const initialized = new Promise((resolve) => {
    bridge.oninitialized = resolve;
  });
  await bridge.connect(new PostMessageTransport(frame.contentWindow, frame.contentWindow));
  frame.srcdoc = html.replace("<title>", `${POLICY}<title>`);
  await initialized;
  await bridge.sendToolInput({ arguments: {} });
  globalThis.bridge = bridge;
};
