#include "cli/hosting/browser.hpp"

#include "platform/child_process.hpp"
#include "platform/places.hpp"
#include "web/files.hpp"

namespace wordhall::cli {

bool has_page() { return !web::file("index.html").content.empty(); }

protocol::Site site_of_page() {
  protocol::Site site{.version = std::string(web::version())};
  const auto serve = [&](std::string_view name, std::string_view type) {
    const web::File file = web::file(name);
    site.files.push_back(
        {.name = name, .type = type, .content = file.content, .gzipped = file.gzipped});
  };
  if (!has_page()) return site;
  serve("index.html", "text/html; charset=utf-8");
  serve("page.js", "text/javascript; charset=utf-8");
  serve("page.css", "text/css; charset=utf-8");
  serve("icon.svg", "image/svg+xml");
  return site;
}

Result<> open_in_browser(const std::string& link) {
  const std::string chosen = environment("BROWSER");
  const std::string program = chosen.empty() ? "xdg-open" : chosen;
  ChildProcess opener = WH_TRY(ChildProcess::start(
      {.program = "/bin/sh",
       .arguments = {"-c", R"(command -v "$0" && exec setsid --fork "$0" "$1")", program, link},
       .errors = -1}));
  if (opener.wait_for(std::chrono::seconds(5)) == 0) return {};
  return fail("no-browser", "cannot run {}, so open the link yourself", program);
}

}  // namespace wordhall::cli
