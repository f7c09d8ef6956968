//! A page in headless Chromium, through the `chromedriver` on the path.

use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};

use fantoccini::actions::{InputSource, MOUSE_BUTTON_LEFT, PointerAction, TouchActions};
use fantoccini::wd::WindowHandle;
use fantoccini::{Client, ClientBuilder, Locator};
use hyper_util::client::legacy::connect::HttpConnector;
use serde_json::{Value, json};
use tokio::runtime::{Builder, Runtime};

use crate::eventually;

pub struct Browser {
    runtime: Runtime,
    client: Client,
    driver: Child,
}

pub struct Tab(WindowHandle);

/// ChromeDriver, and its port. It picks a port that is free for IPv6, and exits if that is taken for
/// IPv4. So it gets a few tries.
fn start_driver() -> (Child, String) {
    let mut said = Vec::new();
    for _ in 0..5 {
        let driver = Command::new("chromedriver").arg("--port=0").stdout(Stdio::piped()).spawn();
        let mut driver = driver.expect("chromedriver is installed");
        for line in BufReader::new(driver.stdout.as_mut().unwrap()).lines().map(Result::unwrap) {
            if line.contains("started successfully") {
                let port = line.trim_end_matches('.').rsplit(' ').next().unwrap();
                return (driver, port.to_owned());
            }
            said.push(line);
        }
        _ = driver.wait();
    }
    panic!("chromedriver did not start: {said:#?}");
}

impl Browser {
    /// A browser whose pages are of this size.
    pub fn open(width: u32, height: u32) -> Self {
        Self::start(width, height, false)
    }

    /// The same with a touch screen.
    pub fn on_a_phone(width: u32, height: u32) -> Self {
        Self::start(width, height, true)
    }

    fn start(width: u32, height: u32, touch: bool) -> Self {
        let (driver, port) = start_driver();

        let quiet = "--headless --disable-gpu --disable-quic --no-first-run --disable-sync \
                     --disable-background-networking --disable-component-update";
        let mut args: Vec<&str> = quiet.split(' ').collect();
        // Chromium does not start as root with its sandbox on.
        if Command::new("id").arg("-u").output().is_ok_and(|id| id.stdout == b"0\n") {
            args.push("--no-sandbox");
        }
        let size = json!({ "deviceMetrics": { "width": width, "height": height, "touch": touch } });
        let options = json!({ "args": args, "mobileEmulation": size });
        let mut builder = ClientBuilder::new(HttpConnector::new());
        builder.capabilities([("goog:chromeOptions".to_owned(), options)].into_iter().collect());
        let runtime = Builder::new_current_thread().enable_all().build().unwrap();
        let client =
            runtime.block_on(builder.connect(&format!("http://127.0.0.1:{port}"))).unwrap();
        Self { runtime, client, driver }
    }

    pub fn visit(&self, url: &str) {
        self.runtime.block_on(self.client.goto(url)).unwrap();
    }

    #[track_caller]
    pub fn click(&self, selector: &str) {
        let click = async { self.client.find(Locator::Css(selector)).await?.click().await };
        self.runtime.block_on(click).unwrap();
    }

    /// Touches the screen where an element's centre is, or so many pixels to the right of it.
    #[track_caller]
    pub fn tap(&self, selector: &str, to_the_right: f64) {
        let tap = async {
            let element = self.client.find(Locator::Css(selector)).await?;
            let finger = TouchActions::new("finger".to_owned())
                .then(PointerAction::MoveToElement {
                    element,
                    duration: None,
                    x: to_the_right,
                    y: 0.0,
                })
                .then(PointerAction::Down { button: MOUSE_BUTTON_LEFT })
                .then(PointerAction::Up { button: MOUSE_BUTTON_LEFT });
            self.client.perform_actions(finger).await
        };
        self.runtime.block_on(tap).unwrap();
    }

    /// Opens a page in a new tab, and turns to it.
    pub fn open_tab(&self, url: &str) -> Tab {
        let tab = Tab(self.runtime.block_on(self.client.new_window(true)).unwrap().handle);
        self.turn_to(&tab);
        self.visit(url);
        tab
    }

    pub fn turn_to(&self, tab: &Tab) {
        self.runtime.block_on(self.client.switch_to_window(tab.0.clone())).unwrap();
    }

    #[track_caller]
    pub fn press(&self, selector: &str, keys: &str) {
        let press = async { self.client.find(Locator::Css(selector)).await?.send_keys(keys).await };
        self.runtime.block_on(press).unwrap();
    }

    /// The value of a JavaScript expression.
    #[track_caller]
    pub fn eval(&self, expression: &str) -> Value {
        self.runtime
            .block_on(self.client.execute(&format!("return {expression}"), Vec::new()))
            .unwrap()
    }

    /// The text of the first match, or nothing.
    pub fn text(&self, selector: &str) -> String {
        let text = self.eval(&format!("document.querySelector({})?.textContent", json!(selector)));
        text.as_str().unwrap_or_default().to_owned()
    }

    #[track_caller]
    pub fn wait_for(&self, selector: &str, text: &str) {
        let has = || self.text(selector).contains(text);
        assert!(eventually(has), "no {text:?} in {:?}", self.text(selector));
    }
}

impl Drop for Browser {
    fn drop(&mut self) {
        _ = self.runtime.block_on(self.client.clone().close());
        _ = self.driver.kill();
        _ = self.driver.wait();
    }
}
