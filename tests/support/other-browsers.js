// Firefox and WebKit, each as `evaluate(address, isFramed, script)` and `close()`.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { setTimeout as pause } from "node:timers/promises";
import puppeteer from "puppeteer-core";
import { onPath } from "../../scripts/browser.js";
import { serveBlog } from "./server.js";

function installed(...names) {
  return onPath(...names) ?? assert.fail(`${names[0]} is not on the PATH. .ci/run names the packages to install.`);
}

export async function launchFirefox() {
  const browser = await puppeteer.launch({
    browser: "firefox",
    executablePath: installed("firefox-esr", "firefox"),
    // The tests' hosts go by number, so this stops only the browser's own calls home.
    extraPrefsFirefox: {
      "network.dns.disabled": true,
      "network.captive-portal-service.enabled": false,
      "network.connectivity-service.enabled": false,
    },
  });
  return {
    async evaluate(address, isFramed, script) {
      const page = await browser.newPage();
      await page.goto(address);
      return page
        .frames()
        [isFramed ? 1 : 0].evaluate(script)
        .finally(() => page.close());
    },
    close: () => browser.close(),
  };
}

async function freeOrigin() {
  const { origin, close } = await serveBlog();
  close();
  return origin;
}

export async function launchWebKit() {
  const origin = await freeOrigin();
  const args = ["--auto-servernum", installed("WebKitWebDriver"), `--port=${new URL(origin).port}`];
  // In a process group of its own, so that the display and the browser end with it.
  const driver = spawn(installed("xvfb-run"), args, { detached: true, stdio: "ignore" });
  const stop = () => process.kill(-driver.pid);
  const send = async (path, body) => {
    const response = await fetch(origin + path, { method: "POST", body: JSON.stringify(body) });
    const { value } = await response.json();
    assert.ok(response.ok, `${path}: ${value?.error} ${value?.message}`);
    return value;
  };
  try {
    for (let tries = 0; tries < 300 && !(await fetch(`${origin}/status`).catch(() => false)); tries++) await pause(100);
    const { sessionId } = await send("/session", { capabilities: { alwaysMatch: { timeouts: { script: 150_000 } } } });
    return {
      async evaluate(address, isFramed, script) {
        await send(`/session/${sessionId}/url`, { url: address });
        if (isFramed) await send(`/session/${sessionId}/frame`, { id: 0 });
        return send(`/session/${sessionId}/execute/sync`, { script: `return (${script})()`, args: [] });
      },
      close: stop,
    };
  } catch (error) {
    stop();
    throw error;
  }
}
