@param String bot
@param Losses.Forfeit forfeit
<b class="tag">${forfeit.reason().toString()}</b> ${forfeit.count() == 0 ? "" : Words.matches(forfeit.count())}
@if(forfeit.example().isPresent())
!{var match = forfeit.example().get();}
<p>${Words.reason(match.detail())} <small>in <a href="${Words.link(bot, match)}" title="${match.id()}">match ${match.number()}</a></small></p>
@endif
