use crate::js::task_values;
use crate::mode::Check;
use crate::mode::check::{Answer, Input, Request, Shared};
use crate::text::check::form;
use crate::text::controls;
use crate::ui::browser::after;
use crate::ui::browser::services::{self, Failure, reload_if_outdated, spawn_job};
use crate::ui::context::say;
use crate::ui::parts::Button;
use crate::ui::reactive::{effect, memo};
use leptos::prelude::*;
use leptos::reactive::signal::MappedSignal;
use send_wrapper::SendWrapper;
use std::sync::Arc;
use wasm_bindgen::JsValue;

/// While the reader types, the last report stays on screen for this long.
const PATIENCE_MILLIS: u32 = 400;

#[derive(Clone, Copy, PartialEq)]
enum Status {
    Idle,
    /// Working, but not yet for long enough to say so.
    Quiet,
    Working,
    Failed(Failure),
}

/// A file or a string that the browser keeps.
pub fn hold(value: JsValue) -> Input {
    Input::Held(Shared { held: Arc::new(SendWrapper::new(value)) })
}

pub fn held_value(input: &Input) -> Option<JsValue> {
    let Input::Held(held) = input else { return None };
    held.downcast_ref::<SendWrapper<JsValue>>().map(|value| (**value).clone())
}

async fn ask(
    job: services::Job,
    request: Request,
    progress: RwSignal<f32>,
) -> Result<Answer, Failure> {
    let text = match &request.input {
        Input::Text(text) => JsValue::from_str(text),
        held => held_value(held).unwrap_or_default(),
    };
    let arguments = task_values(text, &request).ok_or(Failure::Stopped)?;
    let heard = move |share: f32| _ = progress.try_update(|most| *most = most.max(share));
    postcard::from_bytes(&job.run_with_progress("answer", arguments, heard).await?)
        .map_err(|_| Failure::Stopped)
}

/// Has the worker check what waits to be checked, and says how that is going.
#[component]
pub fn Job(check: MappedSignal<Check>) -> impl IntoView {
    let (status, progress) = (RwSignal::new(Status::Idle), RwSignal::new(0.0));
    // How often the reader has asked for it again, and which request they cancelled.
    let (retries, cancelled) = (RwSignal::new(0u32), RwSignal::new(None));
    let wanted = memo(move || {
        let request = check.read().request().cloned();
        (request.is_some() && request == cancelled.get(), request, retries.get())
    });
    effect(move || {
        let (is_cancelled, request, _) = wanted.get();
        status.set(match request {
            None => Status::Idle,
            Some(_) if is_cancelled => Status::Failed(Failure::Cancelled),
            Some(_) => Status::Quiet,
        });
        progress.set(0.0);
        let Some(request) = request.filter(|_| !is_cancelled) else { return };
        let patience = if check.read_untracked().answer().is_some() { PATIENCE_MILLIS } else { 0 };
        after(patience, move || {
            status.update(|status| {
                if *status == Status::Quiet {
                    *status = Status::Working
                }
            })
        });
        let asked = request.clone();
        spawn_job(
            async move |job| ask(job, asked, progress).await,
            move |result| match result {
                Ok(answer) => check.write().receive(&request, answer),
                Err(failure) => {
                    check.write().forget_earlier();
                    status.set(Status::Failed(failure))
                }
            },
        );
    });
    let cancel = move || {
        cancelled.set(check.read_untracked().request().cloned());
        check.write().forget_earlier();
    };
    let retry = move || {
        if status.get_untracked() == Status::Failed(Failure::Download) {
            reload_if_outdated();
        }
        cancelled.set(None);
        *retries.write() += 1;
    };
    let percent = move || ((progress.get() * 90.0) as u32).to_string();
    let working = move || {
        view! {
            <div class="job">
                <span>{say(form::CHECKING)}</span>
                <progress max="100" value=percent aria-label=say(form::CHECKING)></progress>
                <Button label=say(controls::CANCEL) on_press=cancel />
            </div>
        }
    };
    let failed = move |failure| {
        let phrase = match failure {
            Failure::Cancelled => form::CANCELLED,
            Failure::Download => controls::LOAD_FAILED,
            Failure::Stopped => form::STOPPED,
        };
        view! {
            <div class="job failed" role="alert">
                <span>{say(phrase)}</span>
                <Button label=say(controls::RETRY) on_press=retry />
            </div>
        }
    };
    move || match status.get() {
        Status::Idle => ().into_any(),
        Status::Quiet => view! { <div class="job" hidden></div> }.into_any(),
        Status::Working => working().into_any(),
        Status::Failed(failure) => failed(failure).into_any(),
    }
}
