package snapshot

import (
	"strings"
	"testing"
)

func TestWithoutLogins(t *testing.T) {
	for _, text := range []string{
		"Get https://me:hunter2@host/", "host=db password=hunter2 user=me", `Password="hunter2"`, "root:hunter2@tcp(db:3306)/shop",
		"https://host/c?sv=1&sig=hunter2&se=2", "?X-Amz-Signature=hunter2", "AccountName=a;AccountKey=hunter2;", "Authorization: Bearer hunter2hunter2hunter2",
	} {
		if got := WithoutLogins(text); strings.Contains(got, "hunter2") || WithoutLogins(got) != got {
			t.Errorf("%s becomes %s", text, got)
		}
	}
	for _, text := range []string{`secret="n/login" not found`, "the token has expired", "Bearer token rejected for me@example.test", "StatusCode=403 Code=Denied"} {
		if got := WithoutLogins(text); got != text {
			t.Errorf("%s becomes %s", text, got)
		}
	}
}
