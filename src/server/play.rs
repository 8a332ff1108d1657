//! One step of an open episode, for every protocol.

use std::sync::Arc;
use std::time::Instant;

use super::App;
use super::error::ApiError;
use super::lobby::Seat;
use crate::env::{Judged, StepRequest, View};

/// Takes the step and renders its reply. A last step is committed first, and unused if that fails.
pub async fn step<T>(
    app: &Arc<App>,
    seat: &Arc<Seat>,
    request: &StepRequest<'_>,
    render: impl FnOnce(&View<'_>) -> Result<T, ApiError>,
) -> Result<T, ApiError> {
    let started = Instant::now();
    let mut episode = seat.episode.clone().lock_owned().await;
    let judged = if episode.spec().guard {
        let _thread = app.screenings.acquire().await;
        tokio::task::block_in_place(|| episode.judge(&app.gym, request))
    } else {
        episode.judge(&app.gym, request)
    };
    let step = match judged? {
        Judged::Repeat(steps) => return render(&episode.view_after(&app.gym, steps)?),
        Judged::Move(step) => step,
    };
    let counted = |view: &View<'_>| {
        app.meters.count_steps(seat.task, 1);
        app.meters.time_step(started.elapsed());
        render(view)
    };
    let Some(record) = episode.record(&step) else {
        episode.advance(step);
        return counted(&episode.view());
    };
    let (app, seat) = (app.clone(), seat.clone());
    // In a task of its own, so that a caller who hangs up cannot leave it logged but unfinished.
    let finishing = tokio::spawn(async move {
        app.log.log(vec![record]).await?;
        episode.advance(step);
        app.lobby.finish(&seat);
        Ok::<_, ApiError>(episode)
    });
    counted(&finishing.await??.view())
}
