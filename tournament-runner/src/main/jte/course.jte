@param HistoryChart chart
<svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true"><path class="intervals" d="${chart.intervals()}"/><path class="line" d="${chart.line()}"/><path class="versions" d="${chart.newVersions()}"/></svg>
