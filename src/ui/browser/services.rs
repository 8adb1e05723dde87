//! What the script that loaded the wasm does for it. `Services` in host/shim/start-app.js is the
//! other side.

use crate::scene::Size;
use leptos::prelude::*;
use std::cell::OnceCell;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;

#[wasm_bindgen]
extern "C" {
    pub type Services;

    #[wasm_bindgen(method, js_name = openJob)]
    fn open_job(this: &Services) -> Job;

    #[wasm_bindgen(method, js_name = openRaster)]
    fn open_raster(
        this: &Services,
        width: f32,
        height: f32,
        density: f32,
        rules: &str,
    ) -> js_sys::Promise;

    #[wasm_bindgen(method, js_name = loadEditor)]
    fn load_editor(this: &Services) -> js_sys::Promise;

    #[wasm_bindgen(method, js_name = reloadIfOutdated)]
    fn reload_if_outdated(this: &Services);

    /// A worker, for as long as one piece of work takes.
    #[derive(Clone)]
    pub type Job;

    #[wasm_bindgen(method)]
    fn call(
        this: &Job,
        task: &str,
        arguments: Vec<JsValue>,
        on_progress: JsValue,
    ) -> js_sys::Promise;

    #[wasm_bindgen(method)]
    fn close(this: &Job);
}

thread_local! {
    static SERVICES: OnceCell<Services> = const { OnceCell::new() };
}

pub fn install(services: Services) {
    SERVICES.with(|cell| _ = cell.set(services));
}

/// After a redeploy, the files that this release asks for are gone, and the app has to start again.
pub fn reload_if_outdated() {
    SERVICES.with(|cell| cell.get().map(Services::reload_if_outdated));
}

pub(super) async fn open_raster(size: Size, density: f32, rules: &str) -> Result<JsValue, JsValue> {
    let open = |services: &Services| services.open_raster(size.width, size.height, density, rules);
    JsFuture::from(SERVICES.with(|cell| cell.get().map(open)).ok_or(JsValue::NULL)?).await
}

/// The editor's module.
pub async fn load_editor() -> Option<JsValue> {
    JsFuture::from(SERVICES.with(|cell| cell.get().map(Services::load_editor))?).await.ok()
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Failure {
    Cancelled,
    Download,
    /// The worker died, or the task failed.
    Stopped,
}

impl From<JsValue> for Failure {
    fn from(error: JsValue) -> Failure {
        match error.dyn_ref::<js_sys::Error>().and_then(|error| error.name().as_string()).as_deref()
        {
            Some("AbortError") => Failure::Cancelled,
            Some("NetworkError") => Failure::Download,
            _ => Failure::Stopped,
        }
    }
}

/// Starts `work` with a job of its own, and hands its result to `on_end`. Cleaning up the running
/// effect cancels it, and `on_end` is then not called.
pub fn spawn_job<T: 'static>(
    work: impl AsyncFnOnce(Job) -> Result<T, Failure> + 'static,
    on_end: impl FnOnce(Result<T, Failure>) + 'static,
) {
    let Some(job) = SERVICES.with(|cell| cell.get().map(Services::open_job)) else {
        return on_end(Err(Failure::Download));
    };
    let held = StoredValue::new_local(job.clone());
    on_cleanup(move || held.with_value(Job::close));
    leptos::task::spawn_local(async move {
        let result = work(job.clone()).await;
        job.close();
        if !held.is_disposed() {
            on_end(result);
        }
    });
}

impl Job {
    /// Runs one of the tasks in host/shim/tasks.js.
    pub async fn run(&self, task: &str, arguments: Vec<JsValue>) -> Reply {
        reply(self.call(task, arguments, JsValue::UNDEFINED).into()).await
    }

    pub async fn run_with_progress(
        &self,
        task: &str,
        arguments: Vec<JsValue>,
        on_progress: impl FnMut(f32) + 'static,
    ) -> Reply {
        let on_progress = Closure::<dyn FnMut(f32)>::new(on_progress).into_js_value();
        reply(self.call(task, arguments, on_progress).into()).await
    }
}

type Reply = Result<Vec<u8>, Failure>;

async fn reply(called: JsFuture) -> Reply {
    Ok(called.await?.dyn_ref().map(js_sys::Uint8Array::to_vec).unwrap_or_default())
}
