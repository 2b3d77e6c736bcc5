@import dev.rodeo.runner.support.text.Numbers
@import java.util.Map
@param Page page
@param BotSection bot
@param Map<String, Integer> places
<%-- Without places it stands alone, on a feedback page, which must be whole where scripts are barred. --%>
!{boolean isAlone = places.isEmpty();}
!{boolean hasSkill = page.hasSkill();}
<article class="bot" data-bot="${bot.label()}" data-status="${bot.status()}" hidden="${!isAlone}">
<h2 tabindex="-1"><bdi>${bot.label()}</bdi> <small><bdi>${bot.entry().statedVersion().isEmpty() ? "" : "version " + bot.entry().statedVersion()}</bdi></small></h2>
@if(!bot.entry().description().isEmpty())
<p class="note">${bot.entry().description()}</p>
@endif
@if(bot.ranked().isPresent())
!{var ranked = bot.ranked().get();}
<dl><div><dt>Rank of ${page.standings().ranked().size()}</dt><dd>${ranked.rank()} <small>true rank ${ranked.place().range()}</small></dd></div>
@if(hasSkill)
<div><dt>Skill</dt><dd>${Words.figure(ranked.skill())}</dd></div>
@endif
<div><dt>Score</dt><dd>${Words.figure(ranked.score())}</dd></div><div><dt>Won–drawn–lost</dt><dd>${Words.outcomes(ranked.table())}</dd></div></dl>
@if(page.standings().learners().contains(bot.label()))
<p class="note">It learns between matches, so its intervals cannot be trusted.</p>
@endif
@else
<p>Not ranked: <b class="tag">${bot.status()}</b></p>
@endif
@for(var remark : bot.remarks())
<h3>${remark.heading()}</h3>
<pre tabindex="0">${remark.text()}</pre>
@endfor
@template.losses(bot, page.standings().settings().game().rules())
@if(page.hasMatches())
<div class="slot"></div>
@endif
@if(bot.course().isPresent())
!{var chart = bot.course().get();}
<h3>History</h3>
@template.scale(page.ratings())
<div class="course"><div><small>${Words.elo(chart.high(), 0)}</small><small>${Words.elo(chart.low(), 0)}</small></div>@template.course(chart)</div>
<table class="rounds"><thead><tr><th>Round</th><td></td><th class="figure short">Rank</th><th class="figure">Rating</th></tr></thead><tbody>
@for(int index = chart.points().size() - 1; index >= 0; index--)
!{var point = chart.points().get(index);}
<tr><th>${chart.round(point)}</th><td>${point.isNewVersion() ? "new version" : ""}</td><td>${point.rank()}</td><td>${Words.elo(point.rating().value(), 1)} ${Words.error(point.rating())}</td></tr>
@endfor
</tbody></table>
@endif
@if(!bot.opponents().rows().isEmpty())
<h3>Opponents, from its worst result to its best</h3>
<p class="note">Bold figures are clear of 50% at 95%, each taken alone.@if(bot.opponents().leftOut() > 0) ${Numbers.grouped(bot.opponents().leftOut())} in the middle are left out.@endif</p>
<table class="opponents" data-rows="${isAlone ? null : bot.opponents().packed(places)}"><thead><tr><th>Opponent</th><th>${hasSkill ? "Skill" : "Score"}</th><th>Interval</th><th>W–D–L</th></tr></thead><tbody>
@if(isAlone)
@for(var row : bot.opponents().rows())
!{var cells = row.cells();}
<tr><th><bdi>${row.opponent()}</bdi></th><td class="shade${cells.get(0)}">${cells.get(1)}</td><td>${cells.get(2)}</td><td>${cells.get(3)}</td></tr>
@endfor
@endif
</tbody></table>
@endif
</article>
