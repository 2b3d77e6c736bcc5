@param boolean hasSkill
<p>A win is one point, and a draw half a point. The <b>score</b> is the share of all points that a bot won.</p>
@if(hasSkill)
<p>Some wins are lucky: a guess happens to get a helpful answer. Rodeo measures that luck in every match. <b>Skill</b> is the score with the luck taken out, so it is the better estimate of how the bot would do in the long run.</p>
@endif
<p>A figure such as 52% ±1 means that endless play would very likely (95 times in 100) give between 51% and 53%. In the same way, a rank that <b>could be</b> 2 to 4 means that these matches cannot tell those places apart.</p>
