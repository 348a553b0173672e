package summary

import (
	"regexp"
	"strings"
	"sync"

	"github.com/teardown/teardown/internal/humanize"
)

type rewrite struct {
	pattern *regexp.Regexp
	to      string
}

// envelopes are what the clouds' SDKs wrap around an error's code and message.
var envelopes = sync.OnceValue(func() []rewrite {
	var all []rewrite
	for _, r := range [][2]string{
		// The request, then the status and code, then a JSON body that may have been cut.
		{`(?:\S+ failed to \w+\. err: .*?)?\b[A-Z]{3,6} https?://\S+ (?:-+ )?RESPONSE (\d{3}): .*?ERROR CODE:? (\S+)(?: -+)?`, "$1 $2"},
		{` \{ ?"(?:error|code|status)".*?"(?:message|error_description)": ?"((?:[^"\\]|\\.)*).*`, ": $1"},
		{`client '([^']*)' with object id '[^']*'`, "client '$1'"},
		{` over scope '.*`, ""},
		// The status and request id around a code and message.
		{`https response error StatusCode: (\d{3}), RequestID: [^,]*,(?: HostID: [^,]*,)?(?: api error)?`, "$1"},
		{` Encoded authorization failure message: .*`, ""},
		{`,? status code: (\d{3}), request id: [\w-]*`, " ($1)"},
	} {
		all = append(all, rewrite{regexp.MustCompile(r[0]), r[1]})
	}
	return all
})

// Gist puts a cloud's error on one line, without the URLs, request ids and JSON around what it says.
func Gist(message string) string {
	message = strings.Join(strings.Fields(message), " ")
	for _, r := range envelopes() {
		message = r.pattern.ReplaceAllString(message, r.to)
	}
	return message
}

var wordList = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`[\w.-]+(?:, [\w.-]+)+`) })

// ShortenList cuts each run of more than limit comma-separated names in a text to its first three.
func ShortenList(text string, limit int) string {
	return wordList().ReplaceAllStringFunc(text, func(list string) string {
		if names := strings.Split(list, ", "); len(names) > limit {
			return humanize.Some(names, 3)
		}
		return list
	})
}
