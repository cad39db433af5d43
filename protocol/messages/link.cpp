#include "protocol/messages/link.hpp"

#include <boost/url/encode.hpp>
#include <boost/url/parse.hpp>
#include <boost/url/parse_query.hpp>
#include <boost/url/rfc/unreserved_chars.hpp>

#include "engine/base/text.hpp"

namespace wordhall::protocol {
namespace {

std::uint16_t usual_port(bool is_secure) { return is_secure ? 443 : 80; }

// Boost 1.81 lets a larger number wrap round.
bool is_port(std::string_view digits) {
  const int number = text::to_int(digits).value_or(0);
  return number > 0 && number <= UINT16_MAX;
}

}  // namespace

Result<Link> Link::parse(std::string_view text) {
  namespace urls = boost::urls;
  const auto url = urls::parse_uri(text::trim(text));
  if (!url || (url->scheme_id() != urls::scheme::http && url->scheme_id() != urls::scheme::https) ||
      url->encoded_host().empty() || url->has_userinfo() ||
      (url->has_port() && !is_port(url->port()))) {
    return fail("bad-address", "{} is not a link such as https://example.org/words/",
                text::quote(text.substr(0, text.find('#'))));
  }
  Link link{.is_secure = url->scheme_id() == urls::scheme::https,
            .host = text::lower(url->host_address()),
            .path = std::string(url->encoded_path())};
  link.port = url->has_port() ? url->port_number() : usual_port(link.is_secure);
  if (!link.path.ends_with('/')) link.path += '/';
  // A fragment is written as a form's fields are, with a plus for a space.
  const urls::encoding_opts as_form(true);
  if (const auto fields = urls::parse_query(url->encoded_fragment())) {
    for (const auto& field : *fields) {
      if (!field.value.empty())
        link.fields[field.key.decode(as_form)] = field.value.decode(as_form);
    }
  }
  return link;
}

std::string Link::to_string() const {
  std::string text = is_secure ? "https://" : "http://";
  text += host.find(':') == std::string::npos ? host : '[' + host + ']';
  if (port != usual_port(is_secure)) text += ':' + std::to_string(port);
  text += path;
  for (char separator = '#'; const auto& [name, value] : fields) {
    text += std::exchange(separator, '&') + name + '=' +
            boost::urls::encode(value, boost::urls::unreserved_chars);
  }
  return text;
}

std::string Link::field(const std::string& name) const {
  const auto found = fields.find(name);
  return found == fields.end() ? "" : found->second;
}

Link Link::with(const std::string& name, const std::string& value) const {
  Link longer = *this;
  if (!value.empty()) longer.fields[name] = value;
  return longer;
}

}  // namespace wordhall::protocol
