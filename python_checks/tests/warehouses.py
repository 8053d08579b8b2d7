"""Direct connections to the three engines, for loading and querying without dbt."""

import csv
import io
import os
import shutil
import subprocess
import tempfile
import uuid
from contextlib import closing, contextmanager
from pathlib import Path

import duckdb


def find_postgres_binaries():
    on_path = shutil.which("initdb")
    candidates = (
        [Path(on_path)] if on_path else sorted(Path("/usr/lib/postgresql").glob("*/bin/initdb"))
    )
    return candidates[-1].resolve().parent if candidates else None


@contextmanager
def start_temporary_postgres():
    """A server on a private socket. Its locale sorts unlike DuckDB, as most real ones do."""
    user = "nobody" if os.geteuid() == 0 else None  # initdb will not run as root
    with tempfile.TemporaryDirectory(prefix="pg-", dir="/tmp") as directory:
        if user:
            shutil.chown(directory, user)

        def run_binary(program, *arguments):
            command = [find_postgres_binaries() / program, "-D", f"{directory}/data", *arguments]
            subprocess.run(command, user=user, cwd=directory, check=True, stdout=subprocess.DEVNULL)

        locale = ["--encoding=UTF8", "--locale=C", "--locale-provider=icu", "--icu-locale=en-US"]
        run_binary("initdb", "--username=postgres", "--auth=trust", "--no-sync", *locale)
        options = f"-c listen_addresses='' -c fsync=off -c timezone=Asia/Tokyo -k {directory}"
        run_binary("pg_ctl", "-o", options, "-l", f"{directory}/log", "start")
        try:
            yield {"host": directory, "port": 5432, "user": "postgres", "dbname": "postgres"}
        finally:
            run_binary("pg_ctl", "-m", "immediate", "stop")


def _format_columns(types):
    return ", ".join(f'"{name.replace('"', '""')}" {sql_type}' for name, sql_type in types.items())


def _format_csv(rows):
    text = io.StringIO()
    csv.writer(text, quoting=csv.QUOTE_NOTNULL, lineterminator="\n").writerows(rows)
    return text.getvalue()


def _fetch_dicts(cursor):
    if cursor.description is None:
        return []
    names = [column[0] for column in cursor.description]
    return [dict(zip(names, row, strict=True)) for row in cursor.fetchall()]


class DuckDB:
    engine = "duckdb"
    schema = "main"
    text = "text"

    def __init__(self, path):
        self.path = path
        self.profile = {"type": "duckdb", "path": str(path), "keep_open": False}

    def query(self, sql):
        with duckdb.connect(self.path) as connection:
            return _fetch_dicts(connection.execute(sql))

    def load(self, name, types, rows):
        with tempfile.NamedTemporaryFile("w", encoding="utf-8", newline="") as file:
            file.write(_format_csv(rows))
            file.flush()
            options = "auto_detect false, header false, allow_quoted_nulls false, new_line '\\n'"
            copy = f"copy {name} from '{file.name}' (format csv, {options})" if rows else ""
            self.query(f"create or replace table {name} ({_format_columns(types)}); {copy}")


class Postgres:
    engine = "postgres"
    text = "text"

    def __init__(self, server):
        self.server = server
        self.schema = f"test_{uuid.uuid4().hex[:12]}"
        self.profile = {"type": "postgres", "password": "", "schema": self.schema, **server}
        self.query(f"create schema {self.schema}")

    @contextmanager
    def _open_cursor(self):
        import psycopg2

        connection = psycopg2.connect(**self.server, options=f"-c search_path={self.schema}")
        with closing(connection), connection, connection.cursor() as cursor:
            yield cursor

    def query(self, sql):
        with self._open_cursor() as cursor:
            cursor.execute(sql)
            return _fetch_dicts(cursor)

    def load(self, name, types, rows):
        with self._open_cursor() as cursor:
            cursor.execute(f"drop table if exists {name} cascade")
            cursor.execute(f"create table {name} ({_format_columns(types)})")
        self.copy(name, io.StringIO(_format_csv(rows)))

    def copy(self, name, file):
        with self._open_cursor() as cursor:
            cursor.copy_expert(f"copy {name} from stdin (format csv)", file)
            cursor.execute(f"analyze {name}")


class Spark:
    """dbt runs in this process, so it finds the session that is started here."""

    engine = "spark"
    text = "string"

    def __init__(self, directory):
        os.environ["SPARK_LOCAL_IP"] = "127.0.0.1"
        from pyspark.sql import SparkSession

        settings = {
            "spark.driver.memory": "4g",
            "spark.driver.extraJavaOptions": "-Xss16m -XX:TieredStopAtLevel=1 -XX:+UseParallelGC",
            "spark.sql.warehouse.dir": str(directory / "spark-warehouse"),
            "spark.sql.session.timeZone": "Asia/Tokyo",
            # Tables here are tiny: planning and code generation are nearly all of the time.
            "spark.sql.shuffle.partitions": "1",
            "spark.sql.adaptive.enabled": "false",
            "spark.sql.codegen.wholeStage": "false",
            "spark.sql.codegen.factoryMode": "NO_CODEGEN",
            "spark.ui.enabled": "false",
            "spark.ui.showConsoleProgress": "false",
        }
        self.session = SparkSession.builder.master("local[1]").config(map=settings).getOrCreate()
        self.session.sparkContext.setLogLevel("ERROR")
        self.schema = f"test_{uuid.uuid4().hex[:12]}"
        self.profile = {
            "type": "spark",
            "method": "session",
            "host": "localhost",
            "schema": self.schema,
        }
        self.session.sql(f"create schema {self.schema}")

    def query(self, sql):
        self.session.catalog.setCurrentDatabase(self.schema)
        return [row.asDict() for row in self.session.sql(sql).collect()]

    def load(self, name, types, rows):
        with tempfile.NamedTemporaryFile("w", encoding="utf-8", newline="") as file:
            file.write(
                _format_csv([["\\N" if cell is None else cell for cell in row] for row in rows])
            )
            file.flush()
            quoted = {column: f"`{column.replace('`', '``')}`" for column in types}
            schema = ", ".join(f"{quoted[column]} string" for column in types)
            options = {"multiLine": True, "escape": '"', "nullValue": "\\N"}
            frame = self.session.read.schema(schema).options(**options).csv(file.name)
            casts = (
                f"cast({quoted[c]} as {sql_type}) as {quoted[c]}" for c, sql_type in types.items()
            )
            frame.selectExpr(*casts).write.mode("overwrite").saveAsTable(f"{self.schema}.{name}")
