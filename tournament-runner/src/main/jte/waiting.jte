@import java.util.Optional
@param Stamp stamp
@template.layout(title = "Rodeo", stamp = Optional.of(stamp), isFinal = false, body = @`
<main>
<h1>Rodeo</h1>
<p class="partial">These results are being brought up to date, and will appear here. If nothing is running, <code>rodeo report</code> writes them as they stand.</p>
</main>
`)
