//! Runs each task in a process of its own, which is killed when its time is up or its client has gone.

use std::{
    io,
    process::{Command, Output, Stdio},
    time::Duration,
};

use axum::{
    body::{Body, HttpBody, to_bytes},
    extract::Request,
    http::StatusCode,
};
use tokio::{io::AsyncWriteExt, sync::Semaphore, time::timeout};

use crate::tasks::Task;

/// Enough for a file of 64 MiB in base 64.
const MOST_BODY_BYTES: usize = 88 << 20;

const MOST_WORKERS: usize = 8;

/// For the wait, the upload and the work together.
const MOST_SECONDS: u64 = 120;

type Refusal = (StatusCode, String);

pub(crate) struct Workers {
    command: Box<dyn Fn() -> Command + Send + Sync>,
    places: Semaphore,
}

impl Workers {
    pub fn new(command: Box<dyn Fn() -> Command + Send + Sync>) -> Self {
        Self { command, places: Semaphore::new(MOST_WORKERS) }
    }

    pub async fn run(&self, task: Task, request: Request) -> Result<Vec<u8>, Refusal> {
        let run =
            timeout(Duration::from_secs(MOST_SECONDS), self.finish(task, request.into_body()));
        let late =
            format!("that took more than {MOST_SECONDS} seconds; use the command line for it");
        run.await.map_err(|_| (StatusCode::SERVICE_UNAVAILABLE, late))?
    }

    async fn finish(&self, task: Task, body: Body) -> Result<Vec<u8>, Refusal> {
        let too_large = || {
            let why = "that is past the limit of 64 MiB; use the command line for it";
            (StatusCode::PAYLOAD_TOO_LARGE, why.to_owned())
        };
        if body.size_hint().lower() > MOST_BODY_BYTES as u64 {
            return Err(too_large());
        }
        let _place = self.places.acquire().await;
        let input = to_bytes(body, MOST_BODY_BYTES).await.map_err(|_| too_large())?;
        let failed =
            |why: String| (StatusCode::INTERNAL_SERVER_ERROR, format!("the task failed: {why}"));
        match self.spawn(task, &input).await.map_err(|error| failed(error.to_string()))? {
            Output { status, stdout, .. } if status.success() => Ok(stdout),
            Output { status, .. } => Err(failed(status.to_string())),
        }
    }

    async fn spawn(&self, task: Task, input: &[u8]) -> io::Result<Output> {
        // The folder is ours, so that it goes even if the worker is killed.
        let folder = tempfile::tempdir()?;
        let mut command = tokio::process::Command::from((self.command)());
        command.arg(task.to_string()).current_dir(&folder).kill_on_drop(true);
        let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn()?;
        child.stdin.take().expect("it is piped").write_all(input).await?;
        child.wait_with_output().await
    }
}
