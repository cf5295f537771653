"""The validated records of `august.values`, at the edges of their rules."""

import calendar

from tests.library.expressions import CONVERSION, LARGEST, SMALLEST, ExpressionTest, text


def round_trips(kind, good, bad):
    return [(f"format{kind}(value=parse{kind}(text={text(sample)}))", sample if sample in good else CONVERSION)
            for sample in (*good, *bad)]


class Values(ExpressionTest):
    def test_the_last_day_of_each_month(self):
        last_days = {(year, month): calendar.monthrange(year, month)[1] for year in (1900, 2000, 2023) for month in range(1, 13)}
        good, bad = ([f"{year}-{month:02}-{day + more}" for (year, month), day in last_days.items()] for more in (0, 1))
        self.expect(round_trips("CivilDate", good, [*bad, "2023-00-10", "+023-01-01", "2023-01-0é"[:10], "2023-1-001"]))

    def test_durations_cover_every_integer(self):
        self.expect([*round_trips("Duration", ["PT9223372036854775.807S", "-PT9223372036854775.808S"],
                                  ["PT9223372036854775.808S", "PTS", "-PT", "PT1.S", "PT1.2.3S", "PT" + "0" * 17 + "S", "PTéS"]),
                     ('parseDuration(text="-PT0S").milliseconds', 0),
                     (f"compareDurations(left=Duration(milliseconds={SMALLEST}), right=Duration(milliseconds={LARGEST}))", -1)])

    def test_addresses(self):
        long_host = ".".join(["a" * 63] * 3 + ["a" * 61])
        self.expect(round_trips(
            "HttpUrl", ["hTTps://x?a=://", "http://1.2.3.a:65535", f"http://{long_host}/", "http://a-b/%aF/@:", "http://a/" + "b" * 8183],
            ["http://", "http://a.", "http://a..b", "http://a:", "http://a:65536", "http://a:1:2", "http://a_b", f"http://{long_host}a",
             "http://" + "a" * 64, "http://a/%", "http://a/%zz", "http://a/é", "http://a/ ", "http://a/" + "b" * 8184]))

    def test_paths(self):
        self.expect(round_trips("PortableRelativePath", ["/".join("a" * 64), "a" * 255, "com0/com10/connect.con", "..a"],
                                ["", ".", "a/", "/".join("a" * 65), "a" * 256, "LPT9", "a/nul.tar.gz", "é", "/".join(["a" * 204] * 5) + "a"]))

    def test_decoding_validates_with_the_record_s_own_error(self):
        self.expect([('Json(value=[{"text": "a b"}]).decode<List<TokenId>>()', CONVERSION),
                     ('Json(value=[{"word": "a"}]).decode<List<TokenId>>()', "<JsonError>"),
                     ('hidden<TokenId>(json=Json(value={"text": ""}))', "<JsonError>"),
                     ('shown<int>(json=Json(value=({"text": ""}, 1)))', CONVERSION)],
                    "hidden<T implements Data>(Json json) unless JsonError:\n    return json.decode<T>()\n"
                    "shown<T implements Data>(Json json):\n    return json.decode<Tuple<TokenId, T>>()\n")
