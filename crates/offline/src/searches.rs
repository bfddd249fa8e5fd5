//! The study routes that answer with events. The worker that runs one is ended when nobody listens.

use parlour_api::study::{Judged, analyse};
use parlour_api::{Refusal, read_json};
use parlour_catalog::Stop;
use parlour_core::chance::Unforeseeable;
use parlour_study::analysis::{Analysis, Line};
use parlour_study::review::{Case, Instalments, cases, usual_limits};

use crate::Context;
use crate::call::{Answer, json};

pub fn best_lines(context: &mut Context<'_>) -> Result<Answer, Refusal> {
    let analysis = Analysis::of(&read_json(context.body)?, &mut Unforeseeable)?;
    let last = analyse(&analysis, &Stop::default(), &mut |lines| (context.events)(json(&lines)))?;
    (context.events)(json(&last));
    Ok(Answer::text(String::new()))
}

pub fn review_game(context: &mut Context<'_>) -> Result<Answer, Refusal> {
    let (play, language) = (read_json::<Line>(context.body)?.play(&mut Unforeseeable)?, context.language);
    let (limits, mut instalments) = (usual_limits(&play)?, Instalments::of(&play));
    let mut judged = cases(&play).map(|case| case.judge(&limits).map(|judgement| judgement.told_in(language)));
    loop {
        let judgements = judged.by_ref().take(instalments.wanted()).collect::<Result<_, _>>()?;
        let instalment = instalments.add(judgements)?;
        (context.events)(json(&instalment));
        if instalment.done {
            return Ok(Answer::text(String::new()));
        }
    }
}

pub fn judge_action(context: &mut Context<'_>) -> Result<Answer, Refusal> {
    let play = read_json::<Line>(context.body)?.play(&mut Unforeseeable)?;
    let judgement = Case::last(&play)?.judge(&usual_limits(&play)?)?;
    (context.events)(json(&Judged::from(judgement.told_in(context.language))));
    Ok(Answer::text(String::new()))
}
