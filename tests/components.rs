//! The components, mounted in a real browser.
#![cfg(target_arch = "wasm32")]

use hanoi_in_order::host::element::Figure;
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use wasm_bindgen_test::*;
use web_sys::{Element, HtmlElement, ShadowRootInit, ShadowRootMode};

wasm_bindgen_test_configure!(run_in_browser);

struct Fixture {
    wrapper: HtmlElement,
    widget: Figure,
}

async fn settle() {
    let pause =
        js_sys::Promise::new(&mut |resolve, _| drop(window().set_timeout_with_callback(&resolve)));
    wasm_bindgen_futures::JsFuture::from(pause).await.unwrap();
}

impl Fixture {
    async fn new(query: &str) -> Fixture {
        let host = document().create_element("div").unwrap();
        document().body().unwrap().append_child(&host).unwrap();
        let root = host.attach_shadow(&ShadowRootInit::new(ShadowRootMode::Open)).unwrap();
        let wrapper: HtmlElement = document().create_element("div").unwrap().unchecked_into();
        root.append_child(&wrapper).unwrap();
        let widget = Figure::mount(&wrapper, query, "en");
        settle().await;
        Fixture { wrapper, widget }
    }

    fn find(&self, selector: &str) -> Element {
        self.wrapper.query_selector(selector).unwrap().expect(selector)
    }

    async fn click(&self, selector: &str) {
        self.find(selector).unchecked_into::<HtmlElement>().click();
        settle().await;
    }

    fn peg_of(&self, disk: u8) -> String {
        self.find(&format!("[data-disk='{disk}']")).get_attribute("data-peg").unwrap()
    }
}

#[wasm_bindgen_test]
async fn a_step_reaches_the_board_and_the_tree_of_one_widget_only() {
    let (one, other) =
        (Fixture::new("n=64&step=9223372036854775807").await, Fixture::new("").await);
    one.click("[aria-label='Next move']").await;
    assert_eq!(one.peg_of(64), "3");
    assert_eq!(
        one.find("[aria-current=step]").get_attribute("data-move").unwrap(),
        "9223372036854775808"
    );
    assert_eq!(other.widget.step(), 0);
}

#[wasm_bindgen_test]
async fn a_row_goes_to_its_move_and_its_handle_folds_it() {
    let fixture = Fixture::new("tree=outline").await;
    fixture.click("[data-move='4']").await;
    assert_eq!([1, 2, 3].map(|disk| fixture.peg_of(disk)), ["2", "2", "3"]);
    fixture.click("[data-move='6'] [data-toggle]").await;
    assert_eq!(fixture.wrapper.query_selector_all("[role=treeitem]").unwrap().length(), 5);
}

#[wasm_bindgen_test]
async fn a_bad_value_is_named_as_text() {
    let fixture = Fixture::new("n=<b>7").await;
    let notice = fixture.find("[role=alert]").text_content().unwrap();
    assert!(notice.contains("n=<b>7") && notice.contains("1 to 64"), "{notice}");
}

#[wasm_bindgen_test]
async fn dropping_a_playing_widget_leaves_nothing() {
    let Fixture { wrapper, widget } = Fixture::new("autoplay&speed=1000&n=20").await;
    drop(widget);
    settle().await;
    assert_eq!(wrapper.child_element_count(), 0);
}
