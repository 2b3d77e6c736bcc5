@import gg.jte.Content
@import java.util.Optional
@param String title
@param Optional<Stamp> stamp
@param boolean isFinal
@param Content body
!{String script = Templates.script();}
<!DOCTYPE html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${Templates.policy(script, stamp.isPresent())}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${isFinal ? "" : "PARTIAL: "}${title}</title>
<style>$unsafe{Templates.style()}</style>
</head>
<body>
@if(stamp.isPresent())
<aside id="live" aria-label="Updates" hidden data-file="${Stamp.FILE}" data-pulse="${Stamp.PULSE_FILE}" data-stamp="${stamp.get().millis()}" data-state="${isFinal ? "final" : "partial"}">
<span><b id="state" role="status"></b> <span id="age"></span></span>
<button id="newer" hidden>Show the newer results</button>
<label><input id="updates" type="checkbox" checked> Update by itself</label>
</aside>
@endif
${body}
<script>$unsafe{script}</script>
</body>
</html>
