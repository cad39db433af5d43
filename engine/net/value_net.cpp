#include "engine/net/value_net.hpp"

#include <cmath>

#include "engine/base/digest.hpp"

namespace wordhall {
namespace {

using net::Activation;
using net::Sum;

constexpr std::string_view kNetMagic = "WHALLNET";
constexpr int kWidest = 512;
constexpr int kNarrowest = 8;
constexpr int kSumBits = net::kActivationBits + net::kWeightBits;

struct NetHeader {
  std::array<char, kNetMagic.size()> magic;
  std::uint32_t version;
  std::uint32_t faces;
  std::uint64_t variant;
  std::array<std::uint32_t, 6> widths;  // The outputs of each layer.
  std::array<std::uint8_t, 16> unused;
};
static_assert(sizeof(NetHeader) == 64);

// Two to that power, up to 1, by a parabola between whole powers.
int power_of_two(Sum exponent) {
  constexpr int kOne = 1 << 14;
  const int clamped = std::clamp(exponent >> (kSumBits - 14), -16 * kOne, 0);
  const int fraction = clamped & (kOne - 1);
  const int mantissa = kOne + ((fraction * (10756 + ((5628 * fraction) >> 14))) >> 14);
  return (mantissa << 2) >> -(clamped >> 14);  // In 65536ths.
}

void rectify(const net::Layer& layer, const Sum* sums, Activation* activations) {
  std::transform(sums, sums + layer.outputs, activations, net::rectified);
}

}  // namespace

double ValueNet::Forecast::chance() const { return 1 / (1 + std::exp(-log_odds)); }

Result<ValueNet> ValueNet::open(Blob file) {
  std::string_view rest = file.bytes();
  if (!rest.starts_with(kNetMagic) || rest.size() < sizeof(NetHeader))
    return fail("bad-net", "this is not a value net; scripts/train-net makes one");
  const NetHeader header = view_as<NetHeader>(rest).front();
  rest.remove_prefix(sizeof header);
  if (header.version > kVersion) {
    return fail("bad-net", "this net is of version {}; a newer Wordhall is needed to read it",
                header.version);
  }
  const auto damaged = [] { return fail("bad-net", "the net is damaged; copy it again"); };
  const auto is_width = [](std::uint32_t width) {
    return width >= kNarrowest && width <= kWidest && width % kNarrowest == 0;
  };
  if (header.faces > kMaxLetters + 1 || !std::ranges::all_of(header.widths, is_width))
    return damaged();

  ValueNet net;
  net.variant_ = header.variant;
  net.faces_ = static_cast<int>(header.faces);
  bool is_whole = true;
  const auto take = [&](std::size_t bytes) {
    is_whole = is_whole && bytes <= rest.size();
    const std::string_view taken = rest.substr(0, bytes);
    rest.remove_prefix(taken.size());
    return taken;
  };
  const auto* width = header.widths.begin();
  const auto next_layer = [&](int inputs, int bias_sets = 1) {
    const int outputs = static_cast<int>(*width++);
    return net::Layer{
        .weights = view_as<std::int16_t>(take(sizeof(std::int16_t) * inputs * outputs)),
        .biases = view_as<Sum>(take(sizeof(Sum) * bias_sets * outputs)),
        .inputs = inputs,
        .outputs = outputs};
  };
  net.contact_ = next_layer(net::Contact::kInputs, net::Contact::kinds(net.faces_));
  net.summary_ = next_layer(net.contact_.outputs);
  net.rates_ = next_layer(net.summary_.outputs);
  net.position_ =
      next_layer(net.summary_.outputs + net.rates_.outputs + net::whole::inputs(net.faces_));
  net.hidden_ = next_layer(net.position_.outputs);
  net.forecast_ = next_layer(net.hidden_.outputs);
  if (!is_whole || rest.size() != sizeof(Sha256)) return damaged();
  net.file_ = std::move(file);
  return net;
}

Result<> ValueNet::check_for_damage() const {
  const std::string_view bytes = file_.bytes();
  if (bytes.ends_with(bytes_of(sha256(bytes.substr(0, bytes.size() - sizeof(Sha256)))))) return {};
  return fail("bad-net", "the net is damaged; copy it again");
}

std::uint64_t ValueNet::variant_of(const Rules& rules) {
  const BoardLayout& layout = rules.layout;
  std::vector<int> facts = {rules.rack_size, rules.bingo_bonus, rules.spread_per_rack_point(),
                            layout.rows(), layout.columns()};
  for (int row = 0; row < layout.rows(); ++row) {
    for (int column = 0; column < layout.columns(); ++column) {
      const Premium premium = layout[Square(row, column)];
      facts.push_back(premium.blocked ? 0 : (premium.word * 256) + premium.letter);
    }
  }
  for (const Letter tile : rules.tiles.faces())
    facts.insert(facts.end(), {rules.tiles.counts()[tile], rules.tiles.points(tile)});
  return checksum(bytes_of(facts));
}

bool ValueNet::fits(const Rules& rules) const {
  return rules.rack_size >= kMinWordLength && rules.tiles.faces().size() == faces_ &&
         variant_of(rules) == variant_;
}

// Writes a sixteenth of the sum of their summaries, and then the sum of their rates.
void ValueNet::pool_contacts(std::span<const net::Contact> contacts, Activation* pooled,
                             Instructions instructions) const {
  // NOLINTBEGIN(*-member-init): only the first of each are used.
  std::array<Activation, kWidest> activations;
  std::array<Sum, kWidest> sums;
  std::array<int, kWidest> summaries;
  std::array<int, kWidest> rates;
  // NOLINTEND(*-member-init)
  std::fill_n(summaries.begin(), summary_.outputs, 0);
  std::fill_n(rates.begin(), rates_.outputs, 0);
  for (const net::Contact& contact : contacts) {
    std::ranges::transform(contact.inputs, activations.begin(), [](std::uint8_t input) {
      return static_cast<Activation>(input * ((1 << net::kActivationBits) / net::Contact::kOne));
    });
    contact_.apply(activations.data(), sums.data(), instructions, contact.kind);
    rectify(contact_, sums.data(), activations.data());
    summary_.apply(activations.data(), sums.data(), instructions);
    rectify(summary_, sums.data(), activations.data());
    for (int i = 0; i < summary_.outputs; ++i) summaries[i] += activations[i];
    rates_.apply(activations.data(), sums.data(), instructions);
    for (int i = 0; i < rates_.outputs; ++i) rates[i] += power_of_two(sums[i]);
  }
  const auto limited = [](int sum) {
    return static_cast<Activation>(std::min(sum, net::kLargestActivation));
  };
  for (int i = 0; i < summary_.outputs; ++i) *pooled++ = limited(summaries[i] / 16);
  for (int i = 0; i < rates_.outputs; ++i)
    *pooled++ = limited(rates[i] >> (16 - net::kActivationBits));
}

ValueNet::Forecast ValueNet::forecast(const net::Inputs& inputs, Instructions instructions) const {
  // NOLINTBEGIN(*-member-init): likewise.
  std::array<Activation, (2 * kWidest) + net::whole::inputs(kMaxLetters + 1)> activations;
  std::array<Sum, kWidest> sums;
  // NOLINTEND(*-member-init)
  run_with(instructions, [&] {
    pool_contacts(inputs.contacts, activations.data(), instructions);
    std::ranges::copy(inputs.whole, activations.begin() + summary_.outputs + rates_.outputs);
    for (const net::Layer* layer : {&position_, &hidden_}) {
      layer->apply(activations.data(), sums.data(), instructions);
      rectify(*layer, sums.data(), activations.data());
    }
    forecast_.apply(activations.data(), sums.data(), instructions);
  });
  constexpr double kPointsAUnit = 32;
  const auto output = [&](int number) { return std::ldexp(sums[number], -kSumBits); };
  const double gain = inputs.gain + (kPointsAUnit * output(0));
  const double sharpness = std::exp(std::clamp(output(1), -2.0, 2.0));
  return {.log_odds = ((inputs.lead + gain) / inputs.scale * sharpness) + output(2), .gain = gain};
}

}  // namespace wordhall
