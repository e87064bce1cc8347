"""Every setting has a safe default. docs/operating.md lists the environment variables."""

import socket
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

import environ
import platformdirs

from taikai.api.config import REST_FRAMEWORK, SPECTACULAR_SETTINGS  # noqa: F401
from taikai.operations.files import fingerprint, stored_secret_key

env = environ.Env()
MEGABYTE = 1024 * 1024

PACKAGE_DIR = Path(__file__).resolve().parent
DATA_DIR = Path(env.str("TAIKAI_DATA_DIR", "") or platformdirs.user_data_dir("taikai", False))
DATA_DIR = DATA_DIR.expanduser().resolve()
BACKUP_DIR = Path(env.str("TAIKAI_BACKUP_DIR", "") or DATA_DIR / "backups").expanduser()
SNAPSHOT_MINUTES = env.float("TAIKAI_SNAPSHOT_MINUTES", 5)
SECRET_KEY_FILE = DATA_DIR / "secret-key"
try:
    DATA_DIR.mkdir(mode=0o700, parents=True, exist_ok=True)
    SECRET_KEY = env.str("TAIKAI_SECRET_KEY", "") or stored_secret_key(SECRET_KEY_FILE)
except OSError as error:
    raise SystemExit(f"taikai: cannot use {DATA_DIR} for data: {error.strerror}") from error

ROOT_URLCONF = "taikai.urls"
INSTALLED_APPS = [
    "taikai",
    "scoring",
    "tournament",
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.sessions",
    "django.contrib.messages",
    "django.contrib.staticfiles",
    "django.forms",
    "rest_framework",
    "drf_spectacular",
    "drf_spectacular_sidecar",
]
MIDDLEWARE = [
    "taikai.middleware.allow_own_address",
    "django.middleware.security.SecurityMiddleware",
    "django.middleware.gzip.GZipMiddleware",
    "taikai.middleware.serve_static_files",
    "django.middleware.csp.ContentSecurityPolicyMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "django.middleware.locale.LocaleMiddleware",
    "taikai.live.sharing.answer_from_store",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    "taikai.middleware.DatabaseTrouble",
]

# Storage

DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"
database: dict[str, Any] = {
    "ENGINE": "django.db.backends.sqlite3",
    "NAME": str(DATA_DIR / "taikai.sqlite3"),
}
if env.str("DATABASE_URL", ""):
    database = env.db("DATABASE_URL")
if database["ENGINE"] == "django.db.backends.sqlite3":
    options = {
        # fullfsync: on macOS a plain fsync leaves the write in the drive's own cache.
        "init_command": "PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL; PRAGMA fullfsync=ON",
        "transaction_mode": "IMMEDIATE",
        "timeout": 30,
    }
else:
    options = {"connect_timeout": 5, "application_name": "taikai"}
DATABASES = {
    "default": {
        "CONN_MAX_AGE": None,
        "CONN_HEALTH_CHECKS": True,
        **database,
        "OPTIONS": options | database.get("OPTIONS", {}),
    }
}

REDIS_URL = env.str("REDIS_URL", "")
REDIS_TIMEOUTS = {"socket_connect_timeout": 0.5, "socket_timeout": 0.5}
# The default cache is the process's own and cannot fail. Users of "shared" must survive its loss.
CACHES = {
    "default": {
        "BACKEND": "django.core.cache.backends.locmem.LocMemCache",
        "OPTIONS": {"MAX_ENTRIES": 10_000},
    }
}
if REDIS_URL:
    CACHES["shared"] = {
        "BACKEND": "django.core.cache.backends.redis.RedisCache",
        "LOCATION": REDIS_URL,
        "OPTIONS": REDIS_TIMEOUTS,
    }

MAX_SHEET_BYTES = 10 * MEGABYTE
MAX_EVENT_BYTES = 64 * MEGABYTE
DATA_UPLOAD_MAX_MEMORY_SIZE = MAX_SHEET_BYTES
DATA_UPLOAD_MAX_NUMBER_FIELDS = 10_000

# Addresses

PUBLIC_URL = env.str("TAIKAI_URL", "").rstrip("/")
public = urlsplit(PUBLIC_URL)
if PUBLIC_URL and (public.scheme not in ("http", "https") or not public.hostname or public.path):
    raise SystemExit("taikai: TAIKAI_URL is an address with no path, like https://example.org")
machine = socket.gethostname().removesuffix(".local")
ALLOWED_HOSTS = ["localhost", "127.0.0.1", "[::1]", machine, f"{machine}.local"]
ALLOWED_HOSTS += env.list("TAIKAI_ALLOWED_HOSTS", default=[])
TRUSTED_PROXIES = env.list("TAIKAI_TRUSTED_PROXIES", default=["127.0.0.1", "::1"])
if public.hostname:
    ALLOWED_HOSTS.append(public.hostname)
    CSRF_TRUSTED_ORIGINS = [PUBLIC_URL]
if public.scheme == "https":
    SECURE_PROXY_SSL_HEADER = ("HTTP_X_FORWARDED_PROTO", "https")
    SECURE_SSL_REDIRECT = SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = True
    LANGUAGE_COOKIE_SECURE = True
    SECURE_SSL_HOST = public.netloc
    SECURE_REDIRECT_EXEMPT = [r"^healthz$"]
    SECURE_HSTS_SECONDS = 365 * 24 * 60 * 60
    SECURE_HSTS_INCLUDE_SUBDOMAINS = True
    # Joining the browsers' preload list is hard to undo, so it is left to the domain's owner.
    SILENCED_SYSTEM_CHECKS = ["security.W021"]
else:
    # Browsers ignore this header over plain HTTP, and say so in the console on every page.
    SECURE_CROSS_ORIGIN_OPENER_POLICY = None

# Access

AUTH_USER_MODEL = "taikai.User"
LOGIN_URL = "accounts:sign_in"
LOGIN_REDIRECT_URL = "organiser:events"
LOGOUT_REDIRECT_URL = "public:home"
PASSWORD_HASHERS = ["django.contrib.auth.hashers.Argon2PasswordHasher"]
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": f"django.contrib.auth.password_validation.{name}Validator"}
    for name in ("MinimumLength", "CommonPassword", "NumericPassword", "UserAttributeSimilarity")
]
SESSION_COOKIE_AGE = 60 * 24 * 60 * 60
SECURE_REFERRER_POLICY = "same-origin"
SECURE_CSP = {
    "default-src": ["'self'"],
    "img-src": ["'self'", "data:"],
    "object-src": ["'none'"],
    "base-uri": ["'none'"],
    "form-action": ["'self'"],
    "frame-ancestors": ["'none'"],
}

# Messages

MAIL_CONFIGURED = bool(env.str("EMAIL_URL", ""))
mail = env.email("EMAIL_URL") if MAIL_CONFIGURED else {}
smtp = "django.core.mail.backends.smtp.EmailBackend"
if mail and mail["EMAIL_BACKEND"] != smtp:
    raise SystemExit("taikai: EMAIL_URL names an SMTP server, like smtp+tls://user:password@host")
MAILERS = {
    "default": {
        "BACKEND": smtp,
        "OPTIONS": {
            "host": mail.get("EMAIL_HOST") or "localhost",
            "port": mail.get("EMAIL_PORT"),
            "username": mail.get("EMAIL_HOST_USER"),
            "password": mail.get("EMAIL_HOST_PASSWORD"),
            "use_tls": mail.get("EMAIL_USE_TLS"),
            "use_ssl": mail.get("EMAIL_USE_SSL"),
            "timeout": 10,
        },
    }
}
DEFAULT_FROM_EMAIL = env.str("TAIKAI_MAIL_FROM", "") or f"taikai@{public.hostname or 'localhost'}"
WEBHOOKS_ALLOW_PRIVATE = env.bool("TAIKAI_WEBHOOKS_ALLOW_PRIVATE", False)

# Pages

FORM_RENDERER = "django.forms.renderers.TemplatesSetting"
# A wheel holds the templates inside the package, where APP_DIRS finds them.
is_checkout = not (PACKAGE_DIR / "templates").is_dir()
TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "DIRS": [PACKAGE_DIR.parent / "templates"] if is_checkout else [],
        "APP_DIRS": True,
        "OPTIONS": {
            "context_processors": [
                "django.template.context_processors.request",
                "django.contrib.messages.context_processors.messages",
            ]
        },
    }
]
# One fingerprint for the whole folder, so that modules can import each other by relative path.
STATIC_URL = f"/static/v-{fingerprint(PACKAGE_DIR / 'static')}/"
LANGUAGE_CODE = "en"
LANGUAGES = [("en", "English"), ("ja", "日本語")]
LANGUAGE_COOKIE_AGE = 365 * 24 * 60 * 60
LANGUAGE_COOKIE_SAMESITE = "Lax"
LOCALE_PATHS = [PACKAGE_DIR / "locale"]
TIME_ZONE = "UTC"

ACCESS_LOG = env.bool("TAIKAI_ACCESS_LOG", False)
LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {"plain": {"()": "taikai.operations.logs.TokenlessFormatter"}},
    "handlers": {"console": {"class": "logging.StreamHandler", "formatter": "plain"}},
    "root": {"handlers": ["console"], "level": "WARNING"},
    "loggers": {
        "taikai": {"level": env.str("TAIKAI_LOG_LEVEL", "INFO").upper()},
        "django": {"handlers": [], "level": "WARNING"},
        "django.server": {"handlers": [], "level": "INFO"},
        "uvicorn.access": {"level": "INFO"},
        "urllib3": {"level": "ERROR"},  # its warnings quote webhook addresses, which are secrets
    },
}
