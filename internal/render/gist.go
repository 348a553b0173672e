package render

import (
	"regexp"
	"strings"

	"github.com/teardown/teardown/internal/humanize"
)

// envelopes are what the clouds' SDKs wrap around an error's code and message.
var envelopes = []struct {
	pattern *regexp.Regexp
	to      string
}{
	// The request, then the status and code, then a JSON body that may have been cut.
	{regexp.MustCompile(`(?:\S+ failed to \w+\. err: .*?)?\b[A-Z]{3,6} https?://\S+ (?:-+ )?RESPONSE (\d{3}): .*?ERROR CODE:? (\S+)(?: -+)?`), "$1 $2"},
	{regexp.MustCompile(` \{ ?"(?:error|code|status)".*?"(?:message|error_description)": ?"((?:[^"\\]|\\.)*).*`), ": $1"},
	{regexp.MustCompile(`client '([^']*)' with object id '[^']*'`), "client '$1'"},
	{regexp.MustCompile(` over scope '.*`), ""},
	// The status and request id around a code and message.
	{regexp.MustCompile(`https response error StatusCode: (\d{3}), RequestID: [^,]*,(?: HostID: [^,]*,)?(?: api error)?`), "$1"},
	{regexp.MustCompile(` Encoded authorization failure message: .*`), ""},
	{regexp.MustCompile(`,? status code: (\d{3}), request id: [\w-]*`), " ($1)"},
}

// gist puts a cloud's error on one line, without the URLs, request ids and JSON around what it says.
func gist(message string) string {
	message = strings.Join(strings.Fields(message), " ")
	for _, r := range envelopes {
		message = r.pattern.ReplaceAllString(message, r.to)
	}
	return message
}

var wordList = regexp.MustCompile(`[\w.-]+(?:, [\w.-]+)+`)

// shortenList cuts each run of more than limit comma-separated names in a text to its first three.
func shortenList(text string, limit int) string {
	return wordList.ReplaceAllStringFunc(text, func(list string) string {
		if names := strings.Split(list, ", "); len(names) > limit {
			return humanize.Some(names, 3)
		}
		return list
	})
}
