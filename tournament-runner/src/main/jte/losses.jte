@import dev.rodeo.engine.luck.GuessReview
@import dev.rodeo.runner.results.review.MatchReview
@import dev.rodeo.runner.support.text.Numbers
@import dev.rodeo.spi.Rules
@param BotSection bot
@param Rules rules
!{var losses = bot.losses();}
@if(!losses.forfeits().isEmpty())
<h3>Forfeits</h3>
<ul class="reasons">
@for(var forfeit : losses.forfeits())
<li>@template.forfeit(bot.label(), forfeit)</li>
@endfor
</ul>
@endif
@if(losses.guesses(guess -> true) > 0)
<h3>How it loses</h3>
<p class="note">From a sample of ${Numbers.counted(losses.reviewed().size(), "lost race", "lost races")}, taken from its hardest opponents first. Chances are estimates, by the forecasts that skill uses.</p>
<ul class="causes">
<li><b>${losses.count(MatchReview.Cause.MISTAKE)}</b> had a guess that gave away at least ${Math.round(100 * MatchReview.MIN_COST)} points of its chance to win.</li>
<li><b>${losses.count(MatchReview.Cause.LUCK)}</b> had none: only luck.</li>
<li><b>${losses.guesses(GuessReview::wasRuledOut)}</b> of its ${losses.guesses(guess -> true)} guesses had been ruled out by earlier answers, and <b>${losses.guesses(GuessReview::toldNothing)}</b> of those could tell it nothing.</li>
</ul>
@if(!losses.mistakes().isEmpty())
<table class="mistakes"><thead><tr><th>Costliest turns, with the chance to win</th><th>Its guess</th><th>Best found</th></tr></thead><tbody>
@for(var review : losses.mistakes())
!{var guess = review.worstGuess().orElseThrow();}
<tr><th><a href="${Words.link(bot.label(), review.match())}&amp;step=${2 * guess.turn() - (review.match().first().equals(bot.label()) ? 1 : 0)}">Guess ${guess.turn()} against <bdi>${review.match().pairing().opponentOf(bot.label())}</bdi></a></th>
<td><code>${rules.format(guess.guess())}${guess.wasRuledOut() ? "†" : ""}</code> <small>(${Numbers.percent(guess.chance(), 0)})</small></td><td><code>${rules.format(guess.best())}</code> <small>(${Numbers.percent(guess.bestChance(), 0)})</small></td></tr>
@endfor
</tbody></table>
@endif
@endif
