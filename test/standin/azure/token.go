package azure

import (
	"encoding/base64"
	"fmt"
	"net/http"
	"strings"
)

// login answers as Entra ID does for the client credentials flow.
func (s *Server) login(r *http.Request) reply {
	tenant, rest, _ := strings.Cut(strings.TrimPrefix(r.URL.Path, "/"), "/")
	switch {
	case tenant != Tenant:
		return denyLogin(http.StatusBadRequest, "invalid_tenant", "AADSTS90002: Tenant not found.")
	case rest == "v2.0/.well-known/openid-configuration":
		base := s.URL + "/" + Tenant
		return ok(object{"issuer": base + "/v2.0", "token_endpoint": base + "/oauth2/v2.0/token", "authorization_endpoint": base + "/oauth2/v2.0/authorize"})
	case rest != "oauth2/v2.0/token" || r.PostFormValue("grant_type") != "client_credentials":
		return denyLogin(http.StatusBadRequest, "unsupported_grant_type", "AADSTS70003: The grant type is not supported.")
	case r.PostFormValue("client_id") != ClientID:
		return denyLogin(http.StatusBadRequest, "unauthorized_client", "AADSTS700016: Application was not found in the directory.")
	case r.PostFormValue("client_secret") != s.secret && r.PostFormValue("client_assertion") != FederatedToken:
		return denyLogin(http.StatusUnauthorized, "invalid_client", "AADSTS7000215: Invalid client secret provided.")
	case !strings.Contains(r.PostFormValue("scope"), Audience+"/.default"):
		return denyLogin(http.StatusBadRequest, "invalid_resource", "AADSTS500011: The resource principal was not found in the tenant.")
	}
	claims := fmt.Sprintf(`{"appid":%q,"jti":"%d"}`, ClientID, len(s.requests))
	token := "e30." + base64.RawURLEncoding.EncodeToString([]byte(claims)) + ".unsigned"
	s.tokens["Bearer "+token] = true
	return ok(object{"token_type": "Bearer", "expires_in": 3599, "access_token": token})
}

func denyLogin(status int, code, description string) reply {
	return reply{status: status, body: object{"error": code, "error_description": description + " Trace ID: 0 Correlation ID: 0"}}
}
