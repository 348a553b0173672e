package snapshot

import (
	"regexp"
	"strings"
	"sync"
)

var login = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`://[^/\s"@]+@`) })

// WithoutLogins takes the user and password out of each URL in a text. Controllers quote URLs in their errors.
func WithoutLogins(text string) string {
	if !strings.Contains(text, "@") {
		return text
	}
	return login().ReplaceAllString(text, "://")
}
