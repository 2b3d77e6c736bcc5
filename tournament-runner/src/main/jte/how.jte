@import gg.jte.Content
@param String subject
@param Content body
<details><summary>${subject}</summary><div class="note">${body}</div></details>
