/** Reads a class from files, folders and zips on a disk. */
import { Dirent, existsSync, readdirSync, readFileSync, realpathSync, Stats, statSync } from "node:fs"
import { basename, join } from "node:path"
import { Item, Submission, submissionsIn } from "../../comparison/submissions"
import { UserError } from "../../support/errors"

/** Links are not followed, because a student's link could point at any of the teacher's files. */
function itemOnDisk(name: string, realPath: string, kind: Dirent | Stats): Item {
  const item: Item = { name, realPath }
  if (kind.isFile())
    item.file = async () => ({ size: statSync(realPath).size, read: async () => readFileSync(realPath) })
  if (kind.isDirectory())
    item.list = async () =>
      readdirSync(realPath, { withFileTypes: true }).map((each) =>
        itemOnDisk(each.name, join(realPath, each.name), each),
      )
  return item
}

/** It leaves out the paths in `except`. `shown` gives the path that names a given one in the results. */
export async function submissionsOnDisk(
  paths: string[],
  except: string[],
  shown = (path: string) => path,
): Promise<Submission[]> {
  const given = paths.map((path) => {
    if (!existsSync(path)) throw new UserError(`${path}: no such file or folder`)
    return { path: shown(path), item: itemOnDisk(basename(path), realpathSync(path), statSync(path)) }
  })
  return submissionsIn(
    given,
    except.filter(existsSync).map((path) => realpathSync(path)),
  )
}
