@param Edition edition
@if(edition.round().isPresent())
<span>round <b>${edition.round().getAsInt()}</b></span>
@endif
@if(edition.began().isPresent())
<span>played on <b>${Words.date(edition.began().get())}</b></span>
@endif
