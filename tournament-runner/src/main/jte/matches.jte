@import dev.rodeo.engine.referee.Side
@import dev.rodeo.runner.support.text.Numbers
@import dev.rodeo.runner.support.text.Term
@import dev.rodeo.toolkit.Candidates
@import dev.rodeo.runner.model.Setting
@param Page page
!{var rules = page.standings().settings().game().rules();}
!{var shown = page.bots().stream().flatMap(bot -> bot.losses().shown().stream()).toList();}
<section id="matches">
<h2>Matches</h2>
<p class="note" id="no-matches" hidden="${!shown.isEmpty()}">There is no lost match to show: none was lost, or none of them was recorded.
@if(page.isPrivate())
<code>${Setting.RECORD.option()}</code> sets how many are kept. In a field of many hundreds, <code>${Term.FEEDBACK.option()}</code> has room for them.
@endif
</p>
@if(!shown.isEmpty())
<div id="some-matches">
<p class="note">The most instructive of the losses that were reviewed, and forfeits. B counts bulls and C cows.
${Candidates.canList(rules) ? "Bars show the secrets still possible after each answer, on a logarithmic scale." : "These rules have too many codes to count the secrets still possible."}
† marks a guess that earlier answers had ruled out, which a bot may play to learn more.</p>
<div class="controls" id="stepper" hidden>
<select id="match" aria-label="Match"></select>
<span class="buttons"><button id="start">Start</button><button id="back">Back</button><button id="next" class="main">Next</button><button id="end">End</button></span>
<small id="position" aria-live="polite"></small>
</div>
@for(var match : shown)
<article class="match" data-bot="${match.review().bot()}" data-id="${match.record().id()}">
<h3>${match.title()}</h3>
<div class="sides" tabindex="0">
@for(Side side : Side.values())
<div><h4><bdi>${match.bot(side)}</bdi></h4>
<small>moves ${side == Side.FIRST ? "first" : "second"}@if(!match.target(side).isEmpty()), seeks <code>${match.target(side)}</code>@endif</small>
<ol>
@for(int index = 0; index < match.steps().size(); index++)
!{var step = match.steps().get(index);}
@if(step.side() == side)
<li data-step="${index + 1}"><code>${rules.format(step.guess())}${step.contradicts() ? "†" : ""}</code> <span>${step.answer().bulls()}B ${step.answer().cows()}C</span>
@if(step.possibleAfter().isPresent())
<small class="left">${Numbers.grouped(step.possibleBefore().getAsInt())} → <b>${Numbers.grouped(step.possibleAfter().getAsInt())}</b></small><i class="bar" style="width:${match.bar(step.possibleAfter().getAsInt())}"></i>
@endif
@if(match.advice(index).isPresent())
<small class="advice">${match.advice(index).get()}</small>
@endif
</li>
@endif
@endfor
</ol></div>
@endfor
</div>
<p class="ending">@if(match.isCut())Only the first ${match.steps().size()} guesses are shown. @endif${match.ending()} ${match.cause()}</p>
</article>
@endfor
</div>
@endif
</section>
