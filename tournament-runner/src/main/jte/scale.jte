@import dev.rodeo.runner.results.history.RatingHistory
@param RatingHistory ratings
<p class="note">Rating in Elo with its 95% interval, on a scale that the unchanged bots hold steady. A dot marks a new version.
@if(!ratings.unsteady().isEmpty())
No unchanged bot holds the scale into round ${Page.unsteady(ratings)}: it starts anew there, and the line is broken.
@endif
</p>
