#include <string>

#include "report/template.h"
#include "report/views.h"

namespace csvtrip {
namespace {

// The page has no script: a cell is a link, and the section that it points to shows as the :target.
constexpr const char* kHead = R"(<!DOCTYPE html>
<html lang="en"><head><meta charset="utf-8"><meta name="viewport" content="width=device-width">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>csvtrip {{title}}</title>
<style>
body { font: 15px/1.45 system-ui, sans-serif; color: #1f2328; background: #fff; max-width: 62rem; margin: 1.5rem auto; padding: 0 1rem }
h1 { font-size: 1.4rem; margin-bottom: 0 } h2 { font-size: 1.15rem; margin-top: 1.5rem }
h3 { font-size: 1rem; font-weight: normal; margin: 0 0 .4rem }
code, .value { font-family: ui-monospace, "DejaVu Sans Mono", monospace; font-size: .9rem; white-space: pre-wrap }
h1, h3, dd, li { overflow-wrap: anywhere }
article { border: 1px solid #d1d9e0; border-left: 4px solid #b42318; border-radius: 4px; padding: .6rem .9rem; margin: .7rem 0 }
article.known { border-left-color: #818b98 }
dl { display: grid; grid-template-columns: 6rem 1fr; margin: 0 } dt { color: #59636e } dd { margin: 0 }
mark { background: #ffd8a8; outline: 1px solid #e8590c }
table { border-spacing: 2px } th { font-weight: normal; text-align: right; white-space: nowrap; padding-right: .4rem }
thead th { vertical-align: bottom; text-align: center; padding: 0 } thead th:first-child { color: #59636e; text-align: right; padding-right: .4rem }
thead span { writing-mode: vertical-rl; transform: rotate(180deg) }
td { padding: 0 } td a { display: block; width: 2.3rem; line-height: 1.7rem; text-align: center; color: inherit; text-decoration: none }
td a:hover, td a:focus { outline: 2px solid #1f2328 }
.key span { display: inline-block; padding: .1rem .5rem; margin: .1rem 0; font-size: .85rem }
.untested { background: #eef0f2 } .clean { background: #c7e9d0 } .loud { background: #fdeaa8 } .optional { background: #f7b9a1 }
.silent { background: #b42318; color: #fff }
.pair { display: none } .pair:target { display: block; min-height: 100vh }
</style></head><body>
<h1>csvtrip {{title}}</h1>
<p>{{summary}}</p>
{{#advice}}<p>{{text}}</p>{{/advice}}
)";

constexpr const char* kFindingList = R"({{#findings}}<article{{#known}} class="known"{{/known}}>
<h3>{{#known}}Known: {{/known}}<b><code>{{id}}</code></b> {{headline}}</h3>
<dl>{{#details}}<dt>{{label}}</dt><dd{{#is_value}} class="value"{{/is_value}}>{{head}}{{#has_mark}}<mark>{{marked}}</mark>{{/has_mark}}{{tail}}</dd>{{/details}}</dl>
</article>
{{/findings}})";

constexpr const char* kHeatMap = R"({{#is_matrix}}<table id="map">
<thead><tr><th>reader →<br>writer ↓</th>{{#readers}}<th scope="col"><span>{{text}}</span></th>{{/readers}}</tr></thead><tbody>
{{#pairs}}{{#starts_row}}<tr><th scope="row">{{writer}}</th>{{/starts_row}}<td class="{{heat}}"><a href="#pair-{{number}}" title="{{writer}} writes, {{reader}} reads">{{count}}</a></td>{{#ends_row}}</tr>
{{/ends_row}}{{/pairs}}</tbody></table>
<p class="key"><span class="silent">silent loss, no option varied</span> <span class="optional">silent loss under an option</span>
<span class="loud">errors only</span> <span class="clean">no finding</span> <span class="untested">not tested</span></p>
<p>Each cell counts the findings of one pair. Click it to see them.</p>{{/is_matrix}}
{{#pairs}}<section class="pair" id="pair-{{number}}"><h2>{{writer}} writes, {{reader}} reads</h2><p>{{note}} <a href="#map">Back to the map</a></p>
)";

constexpr const char* kAfterPairs = R"(</section>
{{/pairs}}{{#is_matrix}}<h2>Each cause once, by the side at fault</h2>{{/is_matrix}}
)";

constexpr const char* kFoot =
    R"({{#stale}}<article><h3>Stale: <b><code>{{text}}</code></b> no longer fails</h3></article>{{/stale}}
{{#has_gaps}}<h2>Not tested</h2><ul>{{#not_tested}}<li>{{text}}</li>{{/not_tested}}</ul>{{/has_gaps}}
</body></html>
)";

}  // namespace

std::string html_view(const Report& report) {
  return render_template(std::string(kHead) + kHeatMap + kFindingList + kAfterPairs + kFindingList + kFoot,
                         report);
}

}  // namespace csvtrip
