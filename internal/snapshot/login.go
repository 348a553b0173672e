package snapshot

import (
	"regexp"
	"slices"
	"strings"
)

var (
	urlLogin = regexp.MustCompile(`://[^/\s"@]+@`)
	// databaseLogin is the form that Go's MySQL driver takes.
	databaseLogin = regexp.MustCompile(`[^\s"'@:]+:[^\s"@]*@((?:tcp|unix)\()`)
	bearer        = regexp.MustCompile(`(Bearer )[\w.~+/=-]{16,}`)
	// secretKeys end the names of the settings and query parameters that hold a credential. A bare "secret" names a Secret.
	secretKeys = strings.Fields("password passwd pwd token &sig ?sig signature apikey api_key api-key accountkey accesskey " +
		"secretkey secret_key secret_access_key clientsecret client_secret")
	secretSetting = regexp.MustCompile(`(?i)((?:` + strings.ReplaceAll(strings.Join(secretKeys, "|"), "?", `\?`) + `)=["']?)[^\s&;,"'\\]+`)
)

// WithoutLogins takes credentials out of a text. Controllers quote URLs and connection strings in their errors.
func WithoutLogins(text string) string {
	if strings.Contains(text, "@") {
		text = databaseLogin.ReplaceAllString(urlLogin.ReplaceAllString(text, "://"), "$1")
	}
	if strings.Contains(text, "Bearer ") {
		text = bearer.ReplaceAllString(text, "$1(withheld)")
	}
	if setsSecret(text) {
		text = secretSetting.ReplaceAllString(text, "$1(withheld)")
	}
	return text
}

// setsSecret spares most messages the slow pattern.
func setsSecret(text string) bool {
	for {
		before, after, found := strings.Cut(text, "=")
		if !found {
			return false
		}
		if slices.ContainsFunc(secretKeys, func(key string) bool { return strings.EqualFold(before[max(0, len(before)-len(key)):], key) }) {
			return true
		}
		text = after
	}
}
