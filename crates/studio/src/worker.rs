//! Runs each task in a process of its own, which is killed when its time is up or its client has gone.

use std::{
    future::poll_fn,
    io,
    pin::Pin,
    process::{Command, Output, Stdio},
    time::Duration,
};

use axum::{
    body::{Body, HttpBody},
    extract::Request,
    http::StatusCode,
};
use tokio::{
    io::AsyncWriteExt,
    sync::{Semaphore, SemaphorePermit},
    time::timeout,
};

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
    /// The bytes of uploads that may be held at once.
    room: Semaphore,
}

impl Workers {
    pub fn new(command: Box<dyn Fn() -> Command + Send + Sync>) -> Self {
        let room = Semaphore::new(MOST_WORKERS * MOST_BODY_BYTES);
        Self { command, places: Semaphore::new(MOST_WORKERS), room }
    }

    pub async fn run(&self, task: Task, request: Request) -> Result<Vec<u8>, Refusal> {
        let run =
            timeout(Duration::from_secs(MOST_SECONDS), self.finish(task, request.into_body()));
        let late =
            format!("that took more than {MOST_SECONDS} seconds; use the command line for it");
        run.await.map_err(|_| (StatusCode::SERVICE_UNAVAILABLE, late))?
    }

    /// An upload takes no worker's place, and room only for what has arrived, so one that stalls holds up nothing.
    async fn receive(&self, mut body: Body) -> Result<(Vec<u8>, SemaphorePermit<'_>), Refusal> {
        let too_large = || {
            let why = "that is past the limit of 64 MiB; use the command line for it";
            (StatusCode::PAYLOAD_TOO_LARGE, why.to_owned())
        };
        if body.size_hint().lower() > MOST_BODY_BYTES as u64 {
            return Err(too_large());
        }
        let take = |bytes: usize| {
            let why = "the studio is busy with other uploads; try again in a moment";
            self.room
                .try_acquire_many(bytes as u32)
                .map_err(|_| (StatusCode::SERVICE_UNAVAILABLE, why.to_owned()))
        };
        let (mut input, mut room) = (Vec::new(), take(0)?);
        while let Some(frame) = poll_fn(|context| Pin::new(&mut body).poll_frame(context)).await {
            let frame =
                frame.map_err(|_| (StatusCode::BAD_REQUEST, "the upload was cut short".into()))?;
            let bytes = frame.into_data().unwrap_or_default();
            if input.len() + bytes.len() > MOST_BODY_BYTES {
                return Err(too_large());
            }
            room.merge(take(bytes.len())?);
            input.extend_from_slice(&bytes);
        }
        Ok((input, room))
    }

    async fn finish(&self, task: Task, body: Body) -> Result<Vec<u8>, Refusal> {
        let (input, _room) = self.receive(body).await?;
        let _place = self.places.acquire().await;
        let failed =
            |why: String| (StatusCode::INTERNAL_SERVER_ERROR, format!("the task failed: {why}"));
        match self.spawn(task, &input).await.map_err(|error| failed(error.to_string()))? {
            Output { status, stdout, .. } if status.success() => Ok(stdout),
            Output { status, .. } => Err(failed(status.to_string())),
        }
    }

    async fn spawn(&self, task: Task, input: &[u8]) -> io::Result<Output> {
        let mut command = tokio::process::Command::from((self.command)());
        command.arg(task.to_string()).kill_on_drop(true);
        let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn()?;
        // The pipe stays open, since its closing tells the worker that the server has gone.
        let mut pipe = child.stdin.take().expect("it is piped");
        pipe.write_all(input).await?;
        pipe.write_all(&[0]).await?;
        child.wait_with_output().await
    }
}
